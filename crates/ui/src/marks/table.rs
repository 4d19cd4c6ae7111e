//! The marks, by student and exercise.

use std::ops::Range;
use std::rc::Rc;

use turnwise_app::assignment::Mark;
use turnwise_app::in_words::assignment::heading;
use turnwise_app::marking::{
    AnswerOutcome, Concern, MarkSheet, MarkedAnswer, Student, student_name, tries_in_words,
};
use turnwise_app::names::plain_words;
use turnwise_app::say;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::notes::named_button;
use crate::widgets::{Paper, escape, sign_button};

/// A browser takes over a second to lay out 2,000 rows, and does so again whenever one of them changes.
const ROWS_ON_A_PAGE: usize = 150;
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
    let page = use_state_eq(|| 0);
    let last_page = wanted.len().saturating_sub(1) / ROWS_ON_A_PAGE;
    let first = last_page.min(*page) * ROWS_ON_A_PAGE;
    let on_page = first..wanted.len().min(first + ROWS_ON_A_PAGE);
    let top = use_node_ref();
    let turn_to = Callback::from({
        let (page, top) = (page.setter(), top.clone());
        move |wanted: usize| {
            page.set(wanted);
            top.cast::<Element>().inspect(|top| top.scroll_into_view());
        }
    });
    let pager = (last_page > 0).then(|| pager(on_page.clone(), wanted.len(), &turn_to));
    let draw_for_paper = Callback::from({
        let (sheet, wanted) = (sheet.clone(), wanted.iter().copied().cloned().collect::<Vec<_>>());
        move |()| on_paper(&sheet, &wanted)
    });
    let oninput = Callback::from({
        let (search, page) = (search.setter(), page.setter());
        move |event: InputEvent| {
            page.set(0);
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
        if let Some(pager) = pager.clone() { <div class="not-printed" ref={top}>{pager}</div> }
        <div class={classes!("scroller", pager.is_some().then_some("not-printed"))} role="group" aria-label={say!(title_marks)} tabindex="0">
            <table class="marks-table">
                <thead>
                    <tr>
                        <th scope="col">{say!(marks_name)}</th>
                        <th scope="col">{say!(marks_total)}</th>
                        <>{for exercises.iter().map(column)}</>
                        <td class="not-printed" />
                    </tr>
                </thead>
                <tbody>{for wanted[on_page].iter().map(row)}</tbody>
            </table>
        </div>
        if let Some(pager) = pager {
            <div class="not-printed">{pager}</div>
            <Paper draw={draw_for_paper} />
        }
    </> }
}

/// Says which of `count` rows are shown, between buttons for the pages before and after.
fn pager(shown: Range<usize>, count: usize, turn_to: &Callback<usize>) -> Html {
    let page = shown.start / ROWS_ON_A_PAGE;
    html! {
        <div class="row">
            {sign_button("‹", &say!(marks_previous_page), page > 0, turn_to.reform(move |()| page.saturating_sub(1)))}
            <span>{say!(marks_page, first = shown.start + 1, last = shown.end, count)}</span>
            {sign_button("›", &say!(marks_next_page), shown.end < count, turn_to.reform(move |()| page + 1))}
        </div>
    }
}

/// The marks of a class that takes more than one page on the screen, as markup.
fn on_paper(sheet: &MarkSheet, students: &[Rc<Student>]) -> String {
    let row = |tag: &str, cells: Vec<String>| {
        let cells: Vec<String> =
            cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escape(cell))).collect();
        format!("<tr>{}</tr>", cells.concat())
    };
    let in_words = |mark: Option<Mark>| mark.map(|value| say!(value_alone, value)).unwrap_or_default();
    let student_row = |student: &Rc<Student>| {
        let marks =
            sheet.marked_exercises().map(|place| student.counted().map(|work| work.answers[place].mark));
        let who = [student_name(&student.name), student.id.clone()];
        row("td", who.into_iter().chain([student.mark()].into_iter().chain(marks).map(in_words)).collect())
    };
    let numbers = sheet.marked_exercises().map(|place| (place + 1).to_string());
    let headings =
        row("th", [say!(marks_name), String::new(), say!(marks_total)].into_iter().chain(numbers).collect());
    let body: String = students.iter().map(student_row).collect();
    format!(r#"<table class="marks-table"><thead>{headings}</thead><tbody>{body}</tbody></table>"#)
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
        (None, _) if student.may_have_handed_in() => Some(say!(marks_may_be_flag)),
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
