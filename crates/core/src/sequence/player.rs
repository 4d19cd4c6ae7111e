//! The two sides.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Wants k equally spaced numbers.
    Creator,
    /// Wants a number in every sequence.
    Breaker,
}

/// Both sides.
pub const PLAYERS: [Player; 2] = [Player::Creator, Player::Breaker];

impl Player {
    /// The other side.
    pub fn opponent(self) -> Self {
        match self {
            Self::Creator => Self::Breaker,
            Self::Breaker => Self::Creator,
        }
    }

    /// Its name in proofs, results and the book.
    pub(crate) fn name_in_files(self) -> &'static str {
        match self {
            Self::Creator => "creator",
            Self::Breaker => "breaker",
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Creator => "Creator",
            Self::Breaker => "Breaker",
        })
    }
}
