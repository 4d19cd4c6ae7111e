//! The questions that one tap answers.

use turnwise_app::assignment::{Answer, ExerciseStatus};
use turnwise_app::in_words::assignment::answer_in_words;
use turnwise_app::in_words::exercise::Feedback;
use turnwise_app::say;
use turnwise_core::Game;
use yew::prelude::*;

use super::open_exercise::OpenExercise;
use crate::exercises::move_exercise::move_board;
use crate::widgets::relay;

pub fn find_move(exercise: &OpenExercise, game: &Game, feedback: &Feedback) -> Html {
    let answer = exercise.attempt.answer.as_ref();
    let tried = if let Some(&Answer::Move(number)) = answer { Some(number) } else { None };
    // A wrong try stays off the board, so that the next can follow at once.
    let played = answer
        .filter(|_| exercise.status() == ExerciseStatus::Right)
        .and_then(|answer| exercise.student_exercise.posed.replay(answer));
    let on_pick = exercise.takes_answers().then(|| exercise.give().reform(Answer::Move));
    move_board(played.as_ref().unwrap_or(game), tried, Some(feedback), on_pick)
}

pub fn choices(exercise: &OpenExercise, answers: impl Iterator<Item = Answer>) -> Html {
    let is_open = exercise.takes_answers();
    let choice = |answer: Answer| {
        let words = answer_in_words(&answer);
        let is_chosen = exercise.attempt.answer.as_ref() == Some(&answer);
        let onclick = relay(&exercise.give(), move |_| is_open.then(|| answer.clone()));
        html! {
            <button type="button" class="button large" {onclick} aria-pressed={is_chosen.to_string()}
                aria-disabled={(!is_open).then_some("true")}>{words}</button>
        }
    };
    html! { <div class="choices" role="group" aria-label={say!(doing_choices)}>{for answers.map(choice)}</div> }
}
