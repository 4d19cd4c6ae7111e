//! The results of marking: the class list, who needs a look, the table, and the hardest exercises.

use std::rc::Rc;

use turnwise_app::in_words::assignment::file_name;
use turnwise_app::marking::{Decision, Inbox, MarkSheet};
use turnwise_app::say;
use yew::prelude::*;

use super::change::{InboxChange, on_press};
use super::class_list::ClassListCard;
use super::download::{SavedFile, use_download};
use super::hardest::hardest;
use super::notes::notes;
use super::replay::Replay;
use super::table::MarksTable;
use crate::widgets::{CopyBox, CopyMethod, plain_button, tool_button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Rc<MarkSheet>,
    pub inbox: Rc<Inbox>,
    /// Whether the sheet has taken in the latest change to the inbox.
    pub is_current: bool,
    pub change: Callback<InboxChange>,
}

#[component]
pub fn Results(&Props { ref sheet, ref inbox, is_current, ref change }: &Props) -> Html {
    let opened = use_state(|| None::<String>);
    // The callback is memoised, so that opening a student's work does not redraw a long table.
    let on_open = use_callback(opened.setter(), |key, opened| opened.set(Some(key)));
    let student =
        opened.as_ref().and_then(|key| sheet.students.iter().find(|student| student.keys[0] == *key));
    let on_close = Callback::from({
        let opened = opened.setter();
        move |()| opened.set(None)
    });

    let (download, saved) = use_download(sheet);
    let on_download = download.reform({
        let sheet = sheet.clone();
        move |()| SavedFile { name: file_name("marks", &sheet.assignment.title, "csv"), text: sheet.csv() }
    });
    // Each press makes a new box, which copies the text as it appears.
    let copied = use_state(|| None::<(usize, Rc<MarkSheet>, AttrValue)>);
    let on_copy = Callback::from({
        let (copied, sheet) = (copied.clone(), sheet.clone());
        let presses = copied.as_ref().map_or(0, |(presses, ..)| presses + 1);
        move |()| copied.set(Some((presses, sheet.clone(), sheet.for_pasting().into())))
    });
    let copy_box = copied.as_ref().filter(|(_, copied, _)| Rc::ptr_eq(copied, sheet)).map(|(presses, _, text)| {
        html! { <CopyBox key={*presses} label={say!(file_text)} action={say!(copy_again)} {text} at_once={CopyMethod::Clipboard} /> }
    });
    let remove_all = on_press(change, |inbox| {
        inbox.decide(&inbox.hand_ins().cloned().collect::<Vec<_>>(), Some(Decision::Removed))
    });
    let count = sheet.students.iter().filter(|student| student.work.is_some()).count();
    html! {
        <div class="stack wide-gaps">
            if let Some(file) = &inbox.class_list { <ClassListCard file={file.clone()} {sheet} {is_current} {change} /> }
            {notes(sheet, change, &on_open)}
            <section class="card">
                <div class="row spread">
                    <h3>{say!(marks_count, count, marks = sheet.assignment.marks())}</h3>
                    <div class="row not-printed">
                        {tool_button(&say!(marks_download), is_current, on_download)}
                        {tool_button(&say!(marks_copy), is_current, on_copy)}
                        if inbox.hand_ins().next().is_some() { {plain_button(&say!(marks_remove_all), remove_all)} }
                    </div>
                </div>
                <>{saved}</>
                <>{for copy_box}</>
                if !sheet.students.is_empty() { <MarksTable {sheet} {on_open} /> }
            </section>
            {hardest(sheet)}
            if let Some(student) = student {
                <Replay {sheet} {student} {inbox} {on_close} {change} />
            }
        </div>
    }
}
