//! The marks, by student and exercise.

use std::rc::Rc;

use turnwise_app::in_words::assignment::heading;
use turnwise_app::marking::{
    AnswerOutcome, MarkSheet, MarkedAnswer, MarkedHandIn, Repeat, student_name, tries_in_words,
};
use turnwise_app::say;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Rc<MarkSheet>,
    /// Called with the code of the hand-in to replay.
    pub on_replay: Callback<String>,
}

#[component]
pub fn MarksTable(Props { sheet, on_replay }: &Props) -> Html {
    let column = |place: usize| {
        let title = heading(&sheet.assignment.exercises[place].question);
        html! { <th scope="col" {title}>{place + 1}</th> }
    };
    let row = |student: &MarkedHandIn| {
        let name = student_name(&student.name);
        let code = student.received.code.clone();
        let flag = match student.repeat {
            Some(Repeat::Earlier) => Some(say!(marks_earlier)),
            Some(Repeat::Latest) => Some(say!(marks_latest)),
            None => student.shares_name.then(|| say!(marks_same_name)),
        };
        html! {
            <tr key={code.as_str()}>
                <th scope="row">
                    <bdi translate="no">{&name}</bdi>
                    if let Some(flag) = flag { <small class="flagged">{flag}</small> }
                </th>
                <td class="total">{student.total()}</td>
                <>{for sheet.marked_exercises().map(|place| cell(&student.answers[place]))}</>
                <td class="not-printed">
                    <button type="button" class="button plain" aria-label={say!(marks_replay_of, name)}
                        onclick={on_replay.reform({ let code = code.clone(); move |_| code.clone() })}>
                        {say!(marks_replay)}
                    </button>
                </td>
            </tr>
        }
    };
    html! {
        <div class="scroller" role="group" aria-label={say!(title_marks)} tabindex="0">
            <table class="marks-table">
                <thead>
                    <tr>
                        <th scope="col">{say!(marks_name)}</th>
                        <th scope="col">{say!(marks_total)}</th>
                        <>{for sheet.marked_exercises().map(column)}</>
                        <td class="not-printed" />
                    </tr>
                </thead>
                <tbody>{for sheet.students.iter().map(row)}</tbody>
            </table>
        </div>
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
fn cell(MarkedAnswer { attempt, outcome }: &MarkedAnswer) -> Html {
    let remark = match outcome {
        AnswerOutcome::Right | AnswerOutcome::Wrong => {
            (attempt.tries > 1).then(|| tries_in_words(attempt.tries))
        }
        _ => Some(outcome.in_words()),
    };
    html! {
        <td>
            <b class={outcome_class(*outcome)}>{outcome.mark()}</b>
            if let Some(remark) = remark { {" "}<small>{remark}</small> }
        </td>
    }
}
