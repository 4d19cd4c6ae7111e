//! What the solver is asked, and what it answers.

use serde::{Deserialize, Serialize};

use crate::sequence::{Number, NumberSet, Player};

/// How long Creator has to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// Until the game ends.
    WholeGame,
    /// Creator may claim this many more numbers; otherwise the verdict goes to Breaker.
    Within(usize),
}

/// Who wins a position with best play, and what the win relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Creator if Creator can finish a sequence within the horizon, and otherwise Breaker.
    pub winner: Player,
    /// The winner still wins if the loser is given every free number outside this set.
    pub zone: NumberSet,
    /// A winning move, where the winner is to move and the search needed one.
    pub best: Option<Number>,
}

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// The number that it claims, which is free.
    pub number: Number,
    /// Whether it is known that no move has a better result.
    pub proved: bool,
}

/// All that the computer takes in one turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The numbers, in the order taken. There are none if the game is over.
    pub numbers: Vec<Number>,
    /// Whether no other turn has a better result with best play. Otherwise it is a guess.
    pub proved: bool,
}

impl From<Choice> for Turn {
    fn from(Choice { number, proved }: Choice) -> Self {
        Self { numbers: vec![number], proved }
    }
}
