//! Who needs a look, and the quickest way to settle each case.

use std::rc::Rc;

use turnwise_app::assignment::Mark;
use turnwise_app::catalogue::{and_list, sentences};
use turnwise_app::marking::{Concern, Decision, MarkSheet, RejectedHandIn, Student, student_name};
use turnwise_app::say;
use yew::prelude::*;

use super::change::{InboxChange, decide, on_press};
use crate::widgets::{button, plain_button};

/// How many more items of a long list are drawn at a time.
const ITEMS_AT_A_TIME: usize = 25;

#[derive(Properties, PartialEq)]
pub struct ListProps {
    pub count: usize,
    /// Draws the item with this index.
    pub item: Callback<usize, Html>,
}

/// The start of a list that may be thousands long.
#[component]
pub fn ShortList(ListProps { count, item }: &ListProps) -> Html {
    let wanted = use_state(|| ITEMS_AT_A_TIME);
    let shown = *count.min(&wanted);
    let show_more = Callback::from(move |()| wanted.set(shown + ITEMS_AT_A_TIME));
    html! { <>
        <ul class="marks-list marks-notes">{for (0..shown).map(|place| item.emit(place))}</ul>
        if shown < *count { <div>{plain_button(&say!(marks_show_more, count = count - shown), show_more)}</div> }
    </> }
}

pub fn item(name: &str, source: &str, note: &str, actions: Html) -> Html {
    html! {
        <li>
            <p>
                <b><bdi translate="no">{name}</bdi></b>{" "}
                <bdi class="quiet marks-source" translate="no">{source}</bdi><br />
                {note}
            </p>
            <div class="row not-printed">{actions}</div>
        </li>
    }
}

/// A button whose name, for a screen reader, also says whom it is about.
pub fn named_button(label: String, name: String, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" class="button plain" aria-label={name} {onclick}>{label}</button> }
}

pub fn notes(sheet: &Rc<MarkSheet>, change: &Callback<InboxChange>, on_open: &Callback<String>) -> Html {
    let mut students: Vec<Rc<Student>> = sheet
        .students
        .iter()
        .filter(|student| student.work.is_some() && !student.note().is_empty())
        .cloned()
        .collect();
    // Those whose marks wait for the teacher come first.
    students.sort_by_key(|student| !student.waits_for_teacher());
    let waiting = students.iter().filter(|student| student.waits_for_teacher()).count();
    let count = students.len() + sheet.rejected.len();
    let item = Callback::from({
        let (sheet, change, on_open) = (sheet.clone(), change.clone(), on_open.clone());
        move |place: usize| match place.checked_sub(waiting).map(|place| sheet.rejected.get(place)) {
            None => about_student(&students[place], &sheet, &change, &on_open),
            Some(Some(rejected)) => about_rejected(rejected, &change),
            Some(None) => about_student(&students[place - sheet.rejected.len()], &sheet, &change, &on_open),
        }
    });
    let missing: Vec<&str> = sheet.missing().into_iter().map(|student| student.name.as_str()).collect();
    html! {
        if count > 0 || !missing.is_empty() {
            <section class="card">
                <h3>{say!(marks_notes)}</h3>
                if count > 0 { <ShortList {count} {item} /> }
                if !missing.is_empty() { <p class="marks-missing">{not_handed_in(&missing)}</p> }
            </section>
        }
    }
}

fn not_handed_in(names: &[&str]) -> String {
    const MOST_NAMED: usize = 60;
    if names.len() > MOST_NAMED {
        say!(marks_many_missing, count = names.len())
    } else {
        say!(marks_missing, count = names.len(), names = and_list(names))
    }
}

fn remove_button(name: &str, onclick: Callback<MouseEvent>) -> Html {
    named_button(say!(marks_remove), say!(marks_remove_of, name), onclick)
}

fn about_rejected(rejected: &RejectedHandIn, change: &Callback<InboxChange>) -> Html {
    let name = student_name(&rejected.name);
    let remove = decide(change, vec![rejected.received.clone()], Some(Decision::Removed));
    item(&name, &rejected.received.source, &rejected.note(), remove_button(&name, remove))
}

fn about_student(
    student: &Rc<Student>,
    sheet: &MarkSheet,
    change: &Callback<InboxChange>,
    on_open: &Callback<String>,
) -> Html {
    let name = student_name(&student.name);
    let total = student.mark().map(|total| say!(marks_out_of, total, marks = sheet.assignment.marks()));
    let match_to = |label: &str, listed: Option<String>| {
        let student = student.clone();
        button(label, on_press(change, move |inbox| inbox.set_match(&student, listed.as_deref())))
    };
    let key = student.keys[0].clone();
    let choose = |label: String| {
        plain_button(
            &label,
            on_open.reform({
                let key = key.clone();
                move |()| key.clone()
            }),
        )
    };
    let answers = |concern: &Concern| match concern {
        Concern::Doubtful(candidates) => html! { <>
            {for candidates.iter().map(|each| match_to(&say!(marks_it_is, name = each.label), Some(each.key.clone())))}
            {choose(say!(marks_someone_else))}
        </> },
        Concern::NotOnList => {
            html! { <>{choose(say!(marks_choose_student))}{match_to(&say!(marks_leave_out), None)}</> }
        }
        _ => Html::default(),
    };
    let give_zero = on_press(change, {
        let student = student.clone();
        move |inbox| inbox.set_mark(&student, Some(Mark::ZERO))
    });
    let actions = html! { <>
        {for student.concerns.iter().map(answers)}
        if student.mark().is_none() {
            {button(&say!(marks_give_zero), give_zero)}
        }
        if student.counted().is_none() {
            {button(&say!(marks_count_copy), decide(change, student.work_received(), Some(Decision::Accepted)))}
        }
        {remove_button(&name, decide(change, student.work_received(), Some(Decision::Removed)))}
    </> };
    item(&name, student.source(), &sentences([student.note()].into_iter().chain(total)), actions)
}
