//! A search for hints, which a person can stop, or let go on.

use turnwise_app::jobs::search::FindValues;
use turnwise_app::say;
use turnwise_core::Game;
use turnwise_core::coach::MoveValues;
use yew::prelude::*;

use crate::widgets::{button, progress, waiting_words};
use crate::worker::{WorkerStatus, use_job};

/// The last press of Stop or Keep thinking, with what was known then.
struct Press {
    game: Game,
    known: MoveValues,
    thinks_on: bool,
}

pub struct HintSearch {
    pub known: MoveValues,
    is_thinking: bool,
    status: WorkerStatus,
    stop_or_think_on: Callback<()>,
}

/// `game` is `None` while no hints are wanted.
#[hook]
pub fn use_hint_search(game: Option<Game>) -> Option<HintSearch> {
    let last_press = use_state(|| None::<Press>);
    let press = last_press.as_ref().filter(|press| Some(&press.game) == game.as_ref());
    let is_stopped = press.is_some_and(|press| !press.thinks_on);
    let found_before = press.map(|press| press.known.clone());
    let searched = if is_stopped { None } else { game.clone() };
    let state = use_job(searched.map(|game| FindValues { game, found_before: found_before.clone() }));

    let game = game?;
    let known = state.answer.as_deref().cloned().or(found_before).unwrap_or_default();
    let is_thinking = !is_stopped && !state.done;
    Some(HintSearch {
        known: known.clone(),
        is_thinking,
        status: state.status,
        stop_or_think_on: Callback::from(move |()| {
            last_press.set(Some(Press { game: game.clone(), known: known.clone(), thinks_on: !is_thinking }));
        }),
    })
}

impl HintSearch {
    /// The line under the board.
    pub fn controls(&self, key: String, is_complete: bool, decided: usize, free: usize) -> Html {
        let words = if self.is_thinking { waiting_words(self.status, key) } else { key };
        let action = if self.is_thinking { say!(stop) } else { say!(values_think_on) };
        html! {
            <div class={classes!("row", self.is_thinking.then_some("late"))}>
                <span class="quiet">{words}</span>
                if !is_complete { {button(&action, self.stop_or_think_on.clone())} }
                if self.is_thinking { {progress(&say!(values_progress), decided, free)} }
            </div>
        }
    }
}
