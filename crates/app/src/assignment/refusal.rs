//! Why an exercise or an assignment cannot be used.

use std::fmt;

use serde::{Deserialize, Serialize};
use turnwise_core::Player;

use crate::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The kind of question does not suit the page.
    WrongPage,
    GameOver,
    /// Taking turns cannot give `own` numbers to the side that starts, and `others` numbers to the other side.
    Counts {
        first: Player,
        own: usize,
        others: usize,
    },
    NothingToWatch,
    OneSeat,
    DeckTooLarge {
        most: usize,
    },
    RowsOutOfRange {
        least: usize,
        most: usize,
    },
    GapsOutOfRange {
        most: usize,
    },
    CannotBeWon,
    NotProved,
    NoSeatLoses,
    /// Neither side can win.
    Tie,
    /// Taking turns under a variant's rules cannot reach the position.
    TurnsOfVariant,
    TooManyMovesWin {
        winning: usize,
        free: usize,
    },
    WonByLuck,
    AnyTwoNumbers,
    CertainOrImpossible,
    TooFewVersions {
        found: usize,
        fewest: usize,
    },
    /// The assignment is in format 1, which cannot hold the exercise.
    NeedsUpdate,
    TooManyExercises {
        most: usize,
    },
    TitleTooLong {
        most: usize,
    },
    PromptTooLong {
        most: usize,
    },
    TriesOutOfRange {
        most: usize,
    },
    /// The assignment's games could make a hand-in too long for a gradebook to store.
    GamesTooLong {
        most: usize,
    },
    LinkTooLong {
        excess: usize,
    },
    /// The assignment's link was cut short or altered.
    Damaged,
    /// The link is intact, but asks something that this release does not know.
    Unreadable,
    Newer {
        version: u32,
    },
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::WrongPage => say!(refused_page),
            Self::GameOver => say!(refused_game_over),
            Self::Counts { first, own, others } => {
                say!(refused_counts, first, second = first.opponent(), own, others)
            }
            Self::NothingToWatch => say!(refused_nothing_to_watch),
            Self::OneSeat => say!(refused_one_seat),
            Self::DeckTooLarge { most } => say!(refused_deck, most),
            Self::RowsOutOfRange { least, most } => say!(refused_rows, least, most),
            Self::GapsOutOfRange { most } => say!(refused_gaps, most),
            Self::CannotBeWon => say!(refused_lost),
            Self::NotProved => say!(refused_unproved),
            Self::NoSeatLoses => say!(refused_no_loser),
            Self::Tie => say!(refused_tie),
            Self::TurnsOfVariant => say!(refused_turns),
            Self::TooManyMovesWin { winning, free } => say!(refused_too_many_win, winning, free),
            Self::WonByLuck => say!(refused_luck),
            Self::AnyTwoNumbers => say!(refused_any_two),
            Self::CertainOrImpossible => say!(refused_certain),
            Self::TooFewVersions { found, fewest } => say!(refused_few_versions, found, fewest),
            Self::NeedsUpdate => say!(refused_needs_update),
            Self::TooManyExercises { most } => say!(refused_exercises, most),
            Self::TitleTooLong { most } => say!(refused_title, most),
            Self::PromptTooLong { most } => say!(refused_prompt, most),
            Self::TriesOutOfRange { most } => say!(refused_tries, most),
            Self::GamesTooLong { most } => say!(refused_games, most),
            Self::LinkTooLong { excess } => say!(refused_link, excess),
            Self::Damaged => say!(refused_damaged),
            Self::Unreadable => say!(refused_unreadable),
            Self::Newer { version } => say!(refused_newer, version),
        })
    }
}
