//! Lets the computer take its turns, and play out a line.

use gloo_timers::callback::Timeout;
use turnwise_app::jobs::search::ChooseTurn;
use turnwise_app::work::SessionAction;
use yew::prelude::*;

use crate::widgets::use_settled;
use crate::worker::{WorkerStatus, use_job};

/// The computer waits at least this long, so that a person sees their own move before the reply.
const SHORTEST_TURN_MS: u32 = 300;

/// Long enough to read a caption, while a line plays itself out.
const SHOWN_MOVE_MS: u32 = 2200;

/// Advances a line of play on a timer. `shown` is the number of moves on the board, or `None` if no line is playing.
#[hook]
pub fn use_line_player(shown: Option<usize>, on_action: Callback<SessionAction>) {
    use_effect_with(shown, move |shown| {
        let timer =
            shown.map(|_| Timeout::new(SHOWN_MOVE_MS, move || on_action.emit(SessionAction::Advance)));
        move || drop(timer)
    });
}

/// Makes the computer's move once `job` has chosen it. Returns the worker's status, to be shown during the wait.
#[hook]
pub fn use_computer(job: Option<ChooseTurn>, on_action: Callback<SessionAction>) -> WorkerStatus {
    let state = use_job(job.clone());
    let job_after_pause = use_settled(job, SHORTEST_TURN_MS);
    let ready = job_after_pause.zip(state.answer.as_deref().cloned());
    use_effect_with(ready, move |ready| {
        if let Some((job, turn)) = ready {
            on_action.emit(SessionAction::ComputerChose(job.clone(), turn.clone()));
        }
    });
    state.status
}
