//! The reason for a verdict, where the teacher wants one given.

use turnwise_app::assignment::{Answer, ExerciseStatus, Judgement, Question};
use turnwise_app::catalogue::sentences;
use turnwise_app::in_words::exercise::{Feedback, move_feedback};
use turnwise_app::in_words::{answer_feedback, coach};
use turnwise_app::jobs::cards::JudgeCount;
use turnwise_app::jobs::search::{ExplainMove, ReviewGame};
use turnwise_app::say;
use turnwise_core::coach::{MoveJudgement, Review};
use yew::prelude::*;

use super::open_exercise::OpenExercise;
use crate::worker::use_job;

/// Returns the verdict at once. Its explanation is added later, when the worker has found it.
#[hook]
pub fn use_feedback(exercise: &OpenExercise) -> Feedback {
    let OpenExercise { student_exercise, attempt, .. } = exercise;
    let status = exercise.status();
    let is_right = status.is_right();
    let explained = attempt.answer.as_ref().filter(|_| exercise.explains && is_right.is_some());
    let asked = explained.map(|answer| (&student_exercise.posed.question, answer));

    let explaining = use_job(match asked {
        Some((Question::FindMove(game), &Answer::Move(number))) => student_exercise
            .posed
            .replay(&Answer::Move(number))
            .map(|_| ExplainMove { game: game.clone(), number }),
        _ => None,
    });
    // A review names the winning moves, so it is not shown until the tries are used up.
    let reviewing = use_job(match asked {
        Some((Question::Beat { game, .. }, answer)) if status == ExerciseStatus::Missed => student_exercise
            .posed
            .replay(answer)
            .map(|played| ReviewGame { game: played, start: game.moves().len() }),
        _ => None,
    });
    let counting = use_job(match asked {
        Some((&Question::Orders { ref rules, ending, deck }, Answer::Whole(count)))
            if is_right == Some(false) =>
        {
            Some(JudgeCount { rules: rules.clone(), ending, deck, answer: count.to_string() })
        }
        _ => None,
    });

    let mut feedback = Feedback { is_right, words: String::new(), explanation: None };
    let Some((question, answer)) = asked else { return feedback };
    if let Question::Gaps { .. } = question
        && status == ExerciseStatus::Missed
    {
        return Feedback { words: say!(reason_gaps_corrected), ..feedback };
    }
    let reason = match (question, answer, explaining.answer.as_deref().cloned().flatten()) {
        (Question::FindMove(game), &Answer::Move(number), Some(explanation)) => {
            let judge =
                if status == ExerciseStatus::Right { MoveJudgement::Right } else { MoveJudgement::Loses };
            let mut said = move_feedback(Some(judge(explanation)), &game.position(), number);
            let is_the_answer = |named| {
                student_exercise.posed.judge(&student_exercise.key, &Answer::Move(named)) == Judgement::Right
            };
            if status == ExerciseStatus::Wrong && said.moves_named().into_iter().any(is_the_answer) {
                said = Feedback::without_reason(number);
            }
            feedback.explanation = said.explanation;
            Some(said.words)
        }
        _ => match counting.answer.as_deref() {
            Some(Some(said)) => Some(said.words.clone()),
            _ => answer_feedback::reason(student_exercise, answer, status == ExerciseStatus::Right),
        },
    };
    let ending = match (question, reviewing.answer.as_deref()) {
        (Question::Beat { game, .. }, Some(Some(slip @ Review::Slip { .. }))) => {
            Some(coach::review(slip, game.variant()))
        }
        _ => answer_feedback::right_answer(student_exercise).filter(|_| status == ExerciseStatus::Missed),
    };
    feedback.words = sentences(reason.into_iter().chain(ending));
    feedback
}
