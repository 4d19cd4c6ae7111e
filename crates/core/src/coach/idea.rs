//! The point of a winning move that has no plain argument. It is true of the move, but proves nothing.

use serde::{Deserialize, Serialize};

use super::argument::{ForcingMove, forcing_line};
use crate::sequence::{Number, Player, Position, Sequence, Threat};
use crate::solver::forcing_move;

/// What a move does, in a way that a board can show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    /// After Creator's move, Breaker must meet this threat.
    Threatens(Threat),
    /// After Creator's move, this forcing line would win if Breaker passed.
    Prepares(Vec<ForcingMove>),
    /// The number lies in open sequences, which Creator's move builds on and Breaker's blocks.
    LiesIn {
        /// How many.
        sequences: usize,
        /// One of those that lack the fewest numbers.
        nearest: Sequence,
    },
}

impl Idea {
    /// The idea of taking a free number. `None` if it lies in no open sequence.
    pub(super) fn of(position: &Position, number: Number) -> Option<Self> {
        let by_creator = position.to_move() == Player::Creator;
        let attack = if by_creator { Self::attack(&position.after(number)) } else { None };
        attack.or_else(|| Self::lies_in(position, number))
    }

    fn attack(after_move: &Position) -> Option<Self> {
        if let Some(&threat) = after_move.threats().0.first() {
            return Some(Self::Threatens(threat));
        }
        let passed = after_move.after_pass();
        forcing_line(&passed, forcing_move(&passed)?).map(Self::Prepares)
    }

    fn lies_in(position: &Position, number: Number) -> Option<Self> {
        let through =
            || position.open_sequences().filter(|sequence| sequence.numbers().any(|held| held == number));
        let nearest = through().min_by_key(|&sequence| position.missing(sequence).count())?;
        Some(Self::LiesIn { sequences: through().count(), nearest })
    }

    /// The sequences that show it.
    pub fn sequences(&self) -> Vec<Sequence> {
        match self {
            Self::Threatens(threat) => vec![threat.sequence],
            Self::Prepares(pushes) => pushes[0].threats.iter().map(|threat| threat.sequence).collect(),
            Self::LiesIn { nearest, .. } => vec![*nearest],
        }
    }
}
