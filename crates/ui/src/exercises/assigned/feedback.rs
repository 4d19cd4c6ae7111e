//! The reason for a verdict, and the worked solution, where the teacher wants them given.

use turnwise_app::assignment::{Answer, ExerciseStatus};
use turnwise_app::catalogue::sentences;
use turnwise_app::explaining::{Asked, Reason};
use turnwise_app::in_words::answer_feedback::{right_answer, what_the_key_shows};
use turnwise_app::jobs::teaching::ExplainAnswer;
use turnwise_app::say;
use yew::prelude::*;

use super::open_exercise::{OpenExercise, OpenExerciseProps};
use crate::exercises::lost_game::Punishment;
use crate::exercises::solution::WorkedSolution;
use crate::exercises::steps::step_view;
use crate::widgets::{unfolding_button, use_revealed};
use crate::worker::use_job;

/// Returns the verdict at once. Its explanation is added later, when the worker has found it.
#[hook]
pub fn use_reason(exercise: &OpenExercise) -> Reason {
    let OpenExercise { student_exercise, attempt, .. } = exercise;
    let status = exercise.status();
    let is_right = status.is_right();
    let explained = attempt.answer.as_ref().filter(|_| exercise.explains && is_right.is_some());
    let needs_worker = |answer: &&Answer| is_right == Some(false) || matches!(answer, Answer::Move(_));
    let found = use_job(explained.filter(needs_worker).map(|answer| ExplainAnswer {
        asked: Asked::new(&student_exercise.posed, &student_exercise.key),
        answer: answer.clone(),
        may_tell_answer: student_exercise.may_tell_answer(attempt),
    }));

    let mut reason = found.answer.as_deref().cloned().flatten().unwrap_or_default();
    reason.feedback.is_right = is_right;
    if let Some(answer) = explained {
        let first = what_the_key_shows(student_exercise, answer, status);
        let last = right_answer(student_exercise).filter(|_| status == ExerciseStatus::Missed);
        reason.feedback.words = sentences(first.into_iter().chain([reason.feedback.words]).chain(last));
    }
    // The worked solution takes over from a first step.
    reason.step.take_if(|_| status.is_over());
    reason
}

/// What stands under a reason's words.
pub fn beneath_reason(reason: &Reason) -> Html {
    html! {
        <>
            if let Some(step) = reason.punishment.clone() { <Punishment {step} /> }
            {reason.step.as_ref().map(step_view)}
        </>
    }
}

/// The worked solution of an exercise that is over. It starts open for a student who has missed the answer.
#[component]
pub fn SolutionOffer(OpenExerciseProps { exercise }: &OpenExerciseProps) -> Html {
    let chosen = use_state_eq(|| None::<bool>);
    let is_open = chosen.unwrap_or(exercise.status() == ExerciseStatus::Missed && !exercise.is_read_only);
    let node = use_revealed(chosen.filter(|&is_open| is_open));
    let toggle = Callback::from(move |()| chosen.set(Some(!is_open)));
    let (posed, answer_key) =
        (exercise.student_exercise.posed.clone(), exercise.student_exercise.key.clone());
    html! {
        <div class="stack" ref={node}>
            <div class="row middle offer">{unfolding_button(&say!(working_title), is_open, toggle)}</div>
            if is_open { <WorkedSolution {posed} {answer_key} /> }
        </div>
    }
}
