//! The results of marking: notes on hand-ins that need attention, the table, and the hardest exercises.

use std::rc::Rc;

use turnwise_app::catalogue::sentences;
use turnwise_app::in_words::assignment::{file_name, heading, summary};
use turnwise_app::marking::{Difficulty, MarkSheet, ReceivedCode, student_name};
use turnwise_app::say;
use yew::prelude::*;

use super::replay::Replay;
use super::table::MarksTable;
use crate::browser;
use crate::widgets::{CopyBox, button, plain_button, progress};

const HARDEST_SHOWN: usize = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Rc<MarkSheet>,
    pub on_remove: Callback<Vec<ReceivedCode>>,
}

#[component]
pub fn Results(Props { sheet, on_remove }: &Props) -> Html {
    let replayed = use_state(|| None::<String>);
    // The callback is memoised, so that opening a replay does not redraw a long table.
    let on_replay = use_callback(replayed.setter(), |code, replayed| replayed.set(Some(code)));
    let has_downloaded = use_state(|| false);
    let download = Callback::from({
        let (sheet, has_downloaded) = (sheet.clone(), has_downloaded.setter());
        move |()| {
            let _ = browser::download(&csv_name(&sheet), &sheet.csv().into());
            has_downloaded.set(true);
        }
    });
    let remove_all = on_remove.reform({
        let sheet = sheet.clone();
        move |()| {
            let marked = sheet.students.iter().map(|student| &student.received);
            let rejected = sheet.rejected.iter().map(|rejected| &rejected.received);
            // Damaged hand-ins that a whole copy has replaced come first, so that they stay replaced if all are put
            // back.
            sheet.superseded.iter().chain(marked).chain(rejected).cloned().collect()
        }
    });
    let student = sheet.students.iter().position(|student| Some(&student.received.code) == replayed.as_ref());
    let on_close = Callback::from(move |()| replayed.set(None));
    let count = sheet.students.len();
    html! {
        <div class="stack wide-gaps">
            {notes(sheet, on_remove)}
            <section class="card">
                <div class="row spread">
                    <h3>{say!(marks_count, count, marks = sheet.assignment.marks())}</h3>
                    <div class="row">
                        {plain_button(&say!(marks_remove_all), remove_all)}
                        {button(&say!(marks_download), download)}
                    </div>
                </div>
                // A sandbox may block a download without an error, so the text is offered for copying too.
                if *has_downloaded {
                    <p class="quiet">{say!(file_ready_to_copy, name = csv_name(sheet))}</p>
                    <CopyBox label={say!(file_text)} action={say!(copy)} text={sheet.csv()} rows=3 />
                }
                if count > 0 { <MarksTable sheet={sheet.clone()} {on_replay} /> }
            </section>
            {hardest(sheet)}
            if let Some(student) = student {
                <Replay sheet={sheet.clone()} {student} {on_close} on_remove={on_remove.clone()} />
            }
        </div>
    }
}

fn csv_name(sheet: &MarkSheet) -> String {
    file_name("marks", &sheet.assignment.title, "csv")
}

fn notes(sheet: &MarkSheet, on_remove: &Callback<Vec<ReceivedCode>>) -> Html {
    let item = |name: &str, received: &ReceivedCode, note: String| {
        let name = student_name(name);
        let unwanted = vec![received.clone()];
        html! {
            <li key={received.code.as_str()}>
                <p>
                    <b><bdi translate="no">{&name}</bdi></b>{" "}
                    <bdi class="quiet" translate="no">{&received.source}</bdi><br />
                    {note}
                </p>
                <button type="button" class="button plain" aria-label={say!(marks_remove_of, name)}
                    onclick={on_remove.reform(move |_| unwanted.clone())}>{say!(marks_remove)}</button>
            </li>
        }
    };
    let rejected =
        sheet.rejected.iter().map(|rejected| item(&rejected.name, &rejected.received, rejected.note()));
    let students = sheet.students.iter().filter(|student| !student.note().is_empty()).map(|student| {
        let total = say!(marks_out_of, total = student.total(), marks = sheet.assignment.marks());
        item(&student.name, &student.received, sentences([student.note(), total]))
    });
    let items: Vec<Html> = rejected.chain(students).collect();
    html! {
        if !items.is_empty() {
            <section class="card">
                <h3>{say!(marks_notes)}</h3>
                <ul class="marks-list marks-notes">{items}</ul>
            </section>
        }
    }
}

fn hardest(sheet: &MarkSheet) -> Html {
    let students = sheet.counted().count();
    let item = |Difficulty { exercise, right, right_at_once }| {
        let question = &sheet.assignment.exercises[exercise].question;
        let words = say!(marks_difficulty, right, students, right_at_once);
        html! {
            <li>
                <p>
                    <b>{say!(marks_exercise, number = exercise + 1, heading = heading(question))}</b><br />
                    <span class="quiet">{summary(question)}</span>
                </p>
                <p>{&words}{progress(&words, right, students)}</p>
            </li>
        }
    };
    let hard = sheet.hardest().into_iter().filter(|difficulty| difficulty.right_at_once < students);
    let items: Vec<Html> = hard.take(HARDEST_SHOWN).map(item).collect();
    html! {
        if !items.is_empty() {
            <section class="card">
                <h3>{say!(marks_hardest)}</h3>
                <ol class="marks-list marks-hardest">{items}</ol>
            </section>
        }
    }
}
