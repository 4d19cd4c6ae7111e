//! The worked solution of an exercise, for the screen and for paper.

use turnwise_app::assignment::{AnswerKey, PosedQuestion};
use turnwise_app::explaining::Asked;
use turnwise_app::jobs::teaching::SolveExercise;
use turnwise_app::say;
use yew::prelude::*;

use super::steps::step_view;
use crate::widgets::waiting;
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub posed: PosedQuestion,
    /// The key of [`PosedQuestion::unmoved`].
    pub answer_key: AnswerKey,
}

#[component]
pub fn WorkedSolution(Props { posed, answer_key }: &Props) -> Html {
    let state = use_job(Some(SolveExercise(Asked::new(posed, answer_key))));
    let content = match state.answer.as_deref().map(Vec::as_slice) {
        None => waiting(state.status),
        Some([]) if posed.question.is_marked() => html! { <p class="quiet">{say!(working_none)}</p> },
        Some(steps) => steps.iter().map(step_view).collect(),
    };
    html! { <div class={classes!("stack", "worked-solution", (!state.done).then_some("print-waits"))}>{content}</div> }
}
