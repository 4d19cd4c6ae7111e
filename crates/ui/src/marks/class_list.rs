//! The class list: where its marks go, and the file to upload.

use std::rc::Rc;

use turnwise_app::marking::{ClassListFile, Column, MarkSheet};
use turnwise_app::say;
use yew::prelude::*;

use super::change::{InboxChange, on_press};
use super::corrections::MarkField;
use super::download::{SavedFile, use_download};
use crate::widgets::{labelled, plain_button, primary_tool_button, select};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub file: ClassListFile,
    pub sheet: Rc<MarkSheet>,
    /// Whether the sheet has taken in the latest change.
    pub is_current: bool,
    pub change: Callback<InboxChange>,
}

#[component]
pub fn ClassListCard(Props { file, sheet, is_current, change }: &Props) -> Html {
    let list = use_memo(file.text.clone(), |_| file.list().map(|list| (list.mark_columns(), Rc::new(list))));
    let (download, saved) = use_download(sheet);
    let Some((columns, list)) = &*list else { return Html::default() };
    let target = list.target(file, &sheet.assignment);
    let edit = |edit: Box<dyn FnOnce(&mut ClassListFile)>| -> InboxChange {
        Box::new(|inbox| _ = inbox.class_list.as_mut().map(edit))
    };

    let chosen = target.as_ref().map(|target| target.column);
    let mut offered = columns.clone();
    if let Some(Column::Existing(column)) =
        chosen.filter(|chosen| !columns.iter().any(|&each| Column::Existing(each) == *chosen))
    {
        offered.push(column);
    }
    let undecided = chosen.is_none().then(|| (None, say!(class_list_choose)));
    let existing = offered.into_iter().map(|column| (Some(Column::Existing(column)), list.heading(column)));
    let choices =
        undecided.into_iter().chain(existing).chain([(Some(Column::New), say!(class_list_new_column))]);
    // Another column has another maximum.
    let on_column =
        change.reform(move |column| edit(Box::new(move |file| (file.column, file.out_of) = (column, None))));
    let on_out_of = change.reform(move |out_of| edit(Box::new(move |file| file.out_of = out_of)));

    let on_download = Callback::from({
        let (sheet, list, target, name) =
            (sheet.clone(), list.clone(), target.clone(), file.name_with_marks());
        let is_current = *is_current;
        move |()| {
            if let Some(target) = target.as_ref().filter(|_| is_current) {
                download.emit(SavedFile { name: name.clone(), text: sheet.filled_class_list(&list, target) });
            }
        }
    });
    let listed = sheet.students.iter().filter(|student| student.place_on_list.is_some());
    let marked = listed.filter(|student| student.mark().is_some()).count();
    let waiting = sheet.students.iter().filter(|student| student.waits_for_teacher()).count();
    html! {
        <section class="card not-printed">
            <div class="row spread">
                <h3>{say!(class_list_heading)}{" "}<bdi class="quiet" translate="no">{&file.name}</bdi></h3>
                {plain_button(&say!(class_list_remove), on_press(change, |inbox| inbox.class_list = None))}
            </div>
            <div class="row">
                {labelled(&say!(class_list_column), select(&say!(class_list_column), choices, chosen, on_column))}
                if let Some(target) = &target {
                    <MarkField label={say!(class_list_out_of)} value={target.maximum.mark()} is_maximum=true on_change={on_out_of} />
                }
            </div>
            <p>{target.as_ref().map_or_else(|| say!(class_list_which_column), |target| target.in_words())}</p>
            <p>{say!(class_list_marked, marked, count = list.students.len())}</p>
            if waiting > 0 { <p class="warning">{say!(class_list_waiting, count = waiting)}</p> }
            <div class="row">{primary_tool_button(&say!(class_list_download), target.is_some() && *is_current, on_download)}</div>
            {saved}
        </section>
    }
}
