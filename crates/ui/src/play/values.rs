//! The "Who wins" hints: each move's value, as the results arrive.

use turnwise_app::jobs::search::FindValues;
use turnwise_app::say;
use turnwise_core::coach::{Length, MoveValue, MoveValues};
use turnwise_core::{Game, Number};
use yew::prelude::*;

use crate::figures::board::Caption;
use crate::widgets::{button, progress, waiting_words};
use crate::worker::{WorkerStatus, use_job};

/// The last press of Stop or Keep thinking, with what was known then.
struct Press {
    game: Game,
    values: MoveValues,
    thinks_on: bool,
}

pub struct Values {
    known: MoveValues,
    free_numbers: usize,
    is_thinking: bool,
    status: WorkerStatus,
    stop_or_think_on: Callback<()>,
}

/// `game` is `None` while no hints are wanted.
#[hook]
pub fn use_values(game: Option<Game>) -> Option<Values> {
    let last_press = use_state(|| None::<Press>);
    let press = last_press.as_ref().filter(|press| Some(&press.game) == game.as_ref());
    let is_stopped = press.is_some_and(|press| !press.thinks_on);
    let found_before = press.map(|press| press.values.clone());
    let searched = if is_stopped { None } else { game.clone() };
    let state = use_job(searched.map(|game| FindValues { game, found_before: found_before.clone() }));

    let game = game?;
    let known = state.answer.as_deref().cloned().or(found_before).unwrap_or_default();
    let is_thinking = !is_stopped && !state.done;
    Some(Values {
        known: known.clone(),
        free_numbers: game.rules().n() - game.moves().len(),
        is_thinking,
        status: state.status,
        stop_or_think_on: Callback::from(move |()| {
            last_press.set(Some(Press {
                game: game.clone(),
                values: known.clone(),
                thinks_on: !is_thinking,
            }));
        }),
    })
}

impl Values {
    pub fn captions(&self) -> Vec<Caption> {
        self.known.0.iter().filter_map(|&(number, value)| caption(number, value)).collect()
    }

    /// The line under the board.
    pub fn key_and_controls(&self) -> Html {
        let decided = self.known.decided();
        let free = self.free_numbers;
        let key = if self.known.is_complete() {
            say!(values_complete)
        } else if decided == free {
            say!(values_decided)
        } else {
            say!(values_partial, decided, free)
        };
        let words = if self.is_thinking { waiting_words(self.status, key) } else { key };
        let action = if self.is_thinking { say!(stop) } else { say!(values_think_on) };
        html! {
            <div class={classes!("row", self.is_thinking.then_some("late"))}>
                <span class="quiet">{words}</span>
                if !self.known.is_complete() { {button(&action, self.stop_or_think_on.clone())} }
                if self.is_thinking { {progress(&say!(values_progress), decided, free)} }
            </div>
        }
    }
}

pub fn caption(number: Number, value: MoveValue) -> Option<Caption> {
    let (words, brief) = match value {
        MoveValue::Unknown => return None,
        MoveValue::Loses => (say!(value_loses), String::new()),
        MoveValue::Wins(Length::Unknown) => (say!(value_wins), String::new()),
        MoveValue::Wins(Length::AtMost(moves)) => (say!(value_win_within, moves), format!("≤{moves}")),
        MoveValue::Wins(Length::Exactly(moves)) => (say!(value_win_in, moves), moves.to_string()),
    };
    let aloud = match value {
        MoveValue::Wins(Length::AtMost(moves)) => say!(value_win_within_aloud, moves),
        _ => words.clone(),
    };
    Some(Caption { number, is_good: value != MoveValue::Loses, words, brief, aloud })
}
