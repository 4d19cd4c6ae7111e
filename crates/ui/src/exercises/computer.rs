//! Lets the computer take its turns, and play out a line.

use gloo_timers::callback::Timeout;
use turnwise_app::jobs::Job;
use turnwise_app::jobs::search::ChooseMove;
use turnwise_app::work::SessionAction;
use yew::prelude::*;

use crate::widgets::{relay, use_settled};
use crate::worker::{WorkerStatus, use_job};

/// A reply any sooner would land before the eye has seen the move that it answers.
const SHORTEST_TURN_MS: u32 = 300;

/// Long enough to read a caption, while a line plays itself out.
const SHOWN_MOVE_MS: u32 = 2200;

/// `shown` is how many moves are on the board, while a line is playing itself out.
#[hook]
pub fn use_line_player<G>(shown: Option<usize>, on_action: Callback<SessionAction<G>>)
where
    G: 'static,
{
    use_effect_with(shown, move |shown| {
        let timer =
            shown.map(|_| Timeout::new(SHOWN_MOVE_MS, move || on_action.emit(SessionAction::Advance)));
        move || drop(timer)
    });
}

/// Gives what the computer is waiting for, until it moves.
#[hook]
pub fn use_computer(job: Option<ChooseMove>, on_action: Callback<SessionAction>) -> WorkerStatus {
    let on_reply =
        relay(&on_action, |(job, choice): (_, Option<_>)| Some(SessionAction::ComputerChose(job, choice?)));
    use_reply(job, on_reply)
}

/// Passes on the computer's answer with its job, once the shortest turn is over.
#[hook]
pub fn use_reply<J>(job: Option<J>, on_reply: Callback<(J, J::Answer)>) -> WorkerStatus
where
    J: Job + Clone + PartialEq + 'static,
    J::Answer: Clone + PartialEq,
{
    let state = use_job(job.clone());
    let ready = use_settled(job, SHORTEST_TURN_MS).zip(state.answer.as_deref().cloned());
    use_effect_with(ready, move |ready| {
        if let Some(reply) = ready {
            on_reply.emit(reply.clone());
        }
    });
    state.status
}
