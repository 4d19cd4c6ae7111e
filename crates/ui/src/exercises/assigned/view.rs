//! One exercise of any kind: what it asks, where to answer, and the verdict.

use turnwise_app::assignment::{Answer, Question};
use turnwise_app::catalogue::sentences;
use turnwise_app::explaining::Reason;
use turnwise_app::in_words::answer_feedback;
use turnwise_app::in_words::assignment::{heading, task, worth_in_words};
use turnwise_app::in_words::exercise::Feedback;
use turnwise_app::page::{Keyword, LearnSetup, Page};
use turnwise_core::Player;
use yew::prelude::*;

use super::choice::{choices, find_move};
use super::feedback::{SolutionOffer, beneath_reason, use_reason};
use super::fields::Fields;
use super::game::GameExercise;
use super::look::{Reading, Watching};
use super::open_exercise::{OpenExercise, OpenExerciseProps};
use crate::browser;
use crate::exercises::move_exercise::move_board;
use crate::exercises::practice::verdict_line;
use crate::widgets::reveal;

/// The heading, prompt and task. They need no answer key, so a student can read them while it is worked out.
pub fn asking(question: &Question, prompt: &str) -> Html {
    html! {
        <div class="asking">
            <h3 class="headline">{heading(question)}</h3>
            if !prompt.trim().is_empty() { <p class="prompt" dir="auto">{prompt.trim()}</p> }
            <p class="quiet">{task(question)}</p>
        </div>
    }
}

/// One exercise of an assignment. The component must be rebuilt, by a new `key`, when the exercise changes.
#[component]
pub fn AssignedExerciseView(OpenExerciseProps { exercise }: &OpenExerciseProps) -> Html {
    let reason = use_reason(exercise);
    let feedback = &reason.feedback;
    let node = use_node_ref();
    let exercise = &use_verdict_in_sight(exercise, feedback, &node);
    let tries = answer_feedback::tries(&exercise.student_exercise, &exercise.attempt);
    let worth = worth_in_words(&exercise.student_exercise, &exercise.attempt);
    let line = verdict_line(feedback.is_right, &feedback.words);
    let standing = sentences(tries.into_iter().chain(worth));
    let verdict = html! { <>
        <div class="verdict" ref={node} tabindex="-1" aria-live="polite">{line}</div>
        if !standing.is_empty() { <p class="quiet centred" aria-live="polite">{standing}</p> }
        {beneath_reason(&reason)}
    </> };
    let has_solution = exercise.explains && exercise.status().is_over() && feedback.is_right.is_some();
    html! {
        <div class="stack set-exercise settling">
            {body(exercise, &reason, verdict)}
            if has_solution { <SolutionOffer exercise={exercise.clone()} /> }
        </div>
    }
}

/// Scrolls the verdict into view when the student answers in this tab, and gives it the focus if the pressed button has
/// gone. Returns a copy of the exercise whose `act` tells such answers from those given in another tab.
#[hook]
fn use_verdict_in_sight(exercise: &OpenExercise, feedback: &Feedback, verdict: &NodeRef) -> OpenExercise {
    let has_acted = use_mut_ref(|| false);
    // The reason comes later than the verdict, and makes it taller.
    use_effect_with((exercise.attempt.tries, feedback.clone()), {
        let (has_acted, verdict) = (has_acted.clone(), verdict.clone());
        move |(_, feedback)| {
            if *has_acted.borrow() && feedback.is_right.is_some() {
                reveal(&verdict);
                browser::take_idle_focus(verdict.cast());
            }
        }
    });
    let act = exercise.act.reform(move |action| {
        has_acted.replace(true);
        action
    });
    OpenExercise { act, ..exercise.clone() }
}

fn body(exercise: &OpenExercise, reason: &Reason, verdict: Html) -> Html {
    let question = &exercise.student_exercise.posed.question;
    let exercise = exercise.clone();
    let answering = match (question, question.page()) {
        (Question::Beat { .. } | Question::Claim(_), Page::Play(setup)) => {
            return html! { <GameExercise {exercise} {setup} {verdict} /> };
        }
        (Question::Look(_), Page::Play(setup)) => return html! { <Watching {exercise} {setup} /> },
        (_, Page::Learn(LearnSetup::Lesson { topic, step })) => {
            return html! { <Reading {exercise} {topic} first_step={step} /> };
        }
        (Question::FindMove(game), _) => find_move(&exercise, game, &reason.feedback),
        (Question::WhoWins(game), _) => {
            html! { <>{move_board(game, None, None, None)}{choices(&exercise, Player::all().map(Answer::Winner))}</> }
        }
        (Question::WorstSeat { rules, .. }, _) => choices(&exercise, (1..=rules.players()).map(Answer::Seat)),
        _ => html! { <Fields {exercise} parents={reason.parents.clone()} /> },
    };
    html! { <>{answering}{verdict}</> }
}
