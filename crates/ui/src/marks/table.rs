//! The marks, by student and exercise.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use turnwise_app::in_words::assignment::heading;
use turnwise_app::marking::{
    AnswerOutcome, Concern, MarkSheet, MarkedAnswer, Student, student_name, tries_in_words,
};
use turnwise_app::names::plain_words;
use turnwise_app::say;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::notes::named_button;
use crate::browser;

/// A large class is drawn this many rows at a time, with a pause between, so that the page goes on answering.
const ROWS_AT_A_TIME: usize = 100;
const PAUSE_MS: u32 = 60;
/// A smaller class needs no search.
const FEWEST_SEARCHED: usize = 20;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Rc<MarkSheet>,
    /// Called with the first key of the student whose work is to be shown.
    pub on_open: Callback<String>,
}

#[component]
pub fn MarksTable(Props { sheet, on_open }: &Props) -> Html {
    let search = use_state_eq(Vec::<String>::new);
    let is_wanted = |student: &&Rc<Student>| {
        let text = || plain_words(&format!("{} {}", student.name, student.id)).join(" ");
        search.iter().all(|word| text().contains(word))
    };
    let wanted: Vec<&Rc<Student>> = sheet.students.iter().filter(is_wanted).collect();
    let drawn = use_rows_drawn(wanted.len());
    let oninput = Callback::from({
        let search = search.setter();
        move |event: InputEvent| {
            search.set(plain_words(&event.target_unchecked_into::<HtmlInputElement>().value()))
        }
    });
    let exercises: Rc<[usize]> = sheet.marked_exercises().collect();
    let column = |&place: &usize| {
        let title = heading(&sheet.assignment.exercises[place].question);
        html! { <th scope="col" {title}>{place + 1}</th> }
    };
    let row = |&student: &&Rc<Student>| {
        html! { <Row key={student.keys[0].as_str()} {student} exercises={&exercises} {on_open} /> }
    };
    html! { <>
        if sheet.students.len() >= FEWEST_SEARCHED || !search.is_empty() {
            <input type="search" class="text-input not-printed" aria-label={say!(marks_find)} placeholder={say!(marks_find)} {oninput} />
        }
        <div class="scroller" role="group" aria-label={say!(title_marks)} tabindex="0" aria-busy={(drawn < wanted.len()).then_some("true")}>
            <table class="marks-table">
                <thead>
                    <tr>
                        <th scope="col">{say!(marks_name)}</th>
                        <th scope="col">{say!(marks_total)}</th>
                        <>{for exercises.iter().map(column)}</>
                        <td class="not-printed" />
                    </tr>
                </thead>
                <tbody>{for wanted[..drawn].iter().map(row)}</tbody>
            </table>
        </div>
    </> }
}

/// How many of `count` rows to draw now. It grows by itself until they are all there.
#[hook]
fn use_rows_drawn(count: usize) -> usize {
    let allowed = use_state_eq(|| ROWS_AT_A_TIME);
    let drawn = count.min(*allowed);
    use_effect_with((drawn, count), move |&(drawn, count)| {
        let all_at_once = allowed.setter();
        let printing = EventListener::new(&browser::window(), "beforeprint", move |_| all_at_once.set(count));
        let next = (drawn + ROWS_AT_A_TIME).min(count.max(ROWS_AT_A_TIME));
        let growing = Timeout::new(PAUSE_MS, move || allowed.set(next));
        move || drop((printing, growing))
    });
    drawn
}

#[derive(Properties, PartialEq)]
struct RowProps {
    student: Rc<Student>,
    /// The places of the exercises that have a mark.
    exercises: Rc<[usize]>,
    on_open: Callback<String>,
}

#[component]
fn Row(RowProps { student, exercises, on_open }: &RowProps) -> Html {
    let name = student_name(&student.name);
    let key = student.keys[0].clone();
    let open = on_open.reform(move |_| key.clone());
    let span = exercises.len().max(1).to_string();
    let has_work = student.work.is_some();
    let answers = match student.counted() {
        Some(work) => exercises.iter().map(|&place| cell(&work.answers[place])).collect(),
        None => html! { <td colspan={span} /> },
    };
    html! {
        <tr>
            <th scope="row">
                <bdi translate="no">{&name}</bdi>
                if !student.id.is_empty() && student.id != name { <small translate="no">{&student.id}</small> }
                if let Some(flag) = flag(student) { <small class="flagged">{flag}</small> }
            </th>
            <td class="total">
                {student.mark().map(|value| say!(value_alone, value))}
                if student.set_mark.is_some() { {" "}<small>{say!(marks_set_by_you)}</small> }
            </td>
            <>{answers}</>
            <td class="not-printed">
                if has_work {
                    {named_button(say!(marks_replay), say!(marks_replay_of, name), open)}
                } else {
                    {named_button(say!(marks_give), say!(marks_give_of, name), open)}
                }
            </td>
        </tr>
    }
}

/// The main thing that is amiss, in a few words. It stands under the name, which stays in view on a narrow screen.
fn flag(student: &Student) -> Option<String> {
    match (&student.work, student.counted()) {
        (None, _) if student.has_not_handed_in() => Some(say!(marks_missing_flag)),
        (None, _) if student.received.is_empty() => Some(say!(marks_removed_flag)),
        (None, _) => Some(say!(marks_rejected_flag)),
        (Some(_), None) => Some(say!(marks_copy_flag)),
        _ => student.concerns.iter().find_map(|concern| match concern {
            Concern::SameName => Some(say!(marks_same_name)),
            Concern::Doubtful(_) | Concern::NotOnList => Some(say!(marks_unmatched_flag)),
            _ => None,
        }),
    }
}

pub fn outcome_class(outcome: AnswerOutcome) -> &'static str {
    match outcome {
        AnswerOutcome::Right => "earned",
        AnswerOutcome::Wrong | AnswerOutcome::TooManyTries | AnswerOutcome::AgainstTheRules => "missed",
        AnswerOutcome::Unfinished | AnswerOutcome::NoAnswer | AnswerOutcome::Unmarked => "quiet",
    }
}

/// One mark in the table. The number of tries is left out when it is one, which is the usual case.
fn cell(MarkedAnswer { attempt, outcome, mark }: &MarkedAnswer) -> Html {
    let remark = match outcome {
        AnswerOutcome::Right | AnswerOutcome::Wrong => {
            (attempt.tries > 1).then(|| tries_in_words(attempt.tries))
        }
        _ => Some(outcome.in_words()),
    };
    html! {
        <td>
            <b class={outcome_class(*outcome)}>{say!(value_alone, value = mark)}</b>
            if let Some(remark) = remark { {" "}<small>{remark}</small> }
        </td>
    }
}
