//! Lets Back and Forward move through steps that the link does not name, such as an assignment's exercises.

use yew::prelude::*;

use super::context::use_page_context;
use crate::browser::{self, HistoryState};

/// Gives each step a history entry of its own, and calls `go_to` when the person comes back to one.
#[hook]
pub fn use_step_history(step: usize, go_to: Callback<usize>) {
    let context = use_page_context();
    let has_own_history = context.may.is_full_page && !browser::is_framed();
    let moves_seen = use_mut_ref(|| None);
    use_effect_with((step, context.history_moves), move |&(step, moves)| {
        let has_come_back = moves_seen.replace(Some(moves)) != Some(moves);
        let Some(state) = browser::history_state().filter(|_| has_own_history) else { return };
        match state.step {
            Some(kept) if kept == step => {}
            Some(kept) if has_come_back => go_to.emit(kept),
            kept => {
                let state = HistoryState { step: Some(step), ..state };
                browser::write_link(&browser::current_link(), &state, kept.is_some());
            }
        }
    });
}

/// Takes the step off the present history entry, so that the next view to open there begins at its own.
pub fn forget_step() {
    if let Some(state) = browser::history_state().filter(|state| state.step.is_some()) {
        browser::write_link(&browser::current_link(), &HistoryState { step: None, ..state }, false);
    }
}
