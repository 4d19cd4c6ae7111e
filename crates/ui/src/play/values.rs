//! The "Winning moves" hints: each move's value, as the results arrive.

use turnwise_app::say;
use turnwise_core::coach::{Length, MoveValue};
use turnwise_core::sequence::{GameResult, Variant};
use turnwise_core::{Game, Number};
use yew::prelude::*;

use super::hint_search::{HintSearch, use_hint_search};
use crate::figures::board::{Caption, Worth};

pub struct Values {
    search: HintSearch,
    free_numbers: usize,
    variant: Variant,
}

/// `game` is `None` while no hints are wanted.
#[hook]
pub fn use_values(game: Option<Game>) -> Option<Values> {
    let search = use_hint_search(game.clone());
    let game = game?;
    Some(Values { search: search?, free_numbers: game.position().free().len(), variant: game.variant() })
}

impl Values {
    pub fn captions(&self) -> Vec<Caption> {
        self.search.known.0.iter().filter_map(|&(number, value)| caption(number, value)).collect()
    }

    /// The line under the board.
    pub fn key_and_controls(&self) -> Html {
        let decided = self.search.known.decided();
        let free = self.free_numbers;
        let key = if self.variant.result_without_a_sequence() == GameResult::Tie {
            say!(values_with_ties, decided, free)
        } else if !self.variant.is_standard() {
            say!(values_partial, decided, free)
        } else if self.search.known.is_complete() {
            say!(values_complete)
        } else if decided == free {
            say!(values_decided)
        } else {
            say!(values_partial, decided, free)
        };
        self.search.controls(key, self.search.known.is_complete(), decided, free)
    }
}

pub fn caption(number: Number, value: MoveValue) -> Option<Caption> {
    let (words, brief) = match value {
        MoveValue::Unknown => return None,
        MoveValue::Loses => (say!(value_loses), String::new()),
        MoveValue::Ties => (say!(value_ties), String::new()),
        MoveValue::Wins(Length::Unknown | Length::NotCounted) => (say!(value_wins), String::new()),
        MoveValue::Wins(Length::AtMost(moves)) => (say!(value_win_within, moves), format!("≤{moves}")),
        MoveValue::Wins(Length::Exactly(moves)) => (say!(value_win_in, moves), moves.to_string()),
    };
    let aloud = match value {
        MoveValue::Wins(Length::AtMost(moves)) => say!(value_win_within_aloud, moves),
        _ => words.clone(),
    };
    let worth = match value {
        MoveValue::Loses => Worth::Bad,
        MoveValue::Ties => Worth::Even,
        _ => Worth::Good,
    };
    Some(Caption { number, worth, words, brief, aloud })
}
