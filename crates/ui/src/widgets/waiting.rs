//! What is shown in place of an answer that has not arrived. Every wait says what it is waiting for.

use turnwise_app::say;
use yew::prelude::*;

use crate::worker::{JobState, WorkerStatus};

/// Says what is being waited for. `working` is what to say once the worker has the job.
pub fn waiting_words(status: WorkerStatus, working: String) -> String {
    match status {
        WorkerStatus::Loading => say!(wait_loading),
        WorkerStatus::Ready => working,
        WorkerStatus::Down => say!(wait_down),
    }
}

/// A waiting message, which appears only if the wait is long enough to notice.
pub fn waiting(status: WorkerStatus) -> Html {
    html! { <p class="quiet late">{waiting_words(status, say!(wait_working))}</p> }
}

/// The last finished answer. If it is to an earlier job, it stays only for a moment, so that a quick answer causes
/// no flicker and a slow one leaves nothing false in sight.
pub fn awaited<A>(last_answer: Html, state: &JobState<A>) -> Html {
    html! {
        <div class="awaited">
            <div class={classes!("stack", (!state.done).then_some("outdated"))}>{last_answer}</div>
            if !state.done { {waiting(state.status)} }
        </div>
    }
}
