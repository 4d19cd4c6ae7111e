//! The point of a winning move that has no plain argument. It is true of the move, but proves nothing.

use serde::{Deserialize, Serialize};

use super::argument::{ForcingMove, forcing_line};
use crate::sequence::{Number, Player, Position, Sequence, Threat};
use crate::solver::forcing_move;

/// What a move does, in a way that a board can show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    /// After a builder's move, the other side must meet this threat.
    Threatens(Threat),
    /// After Creator's move, this forcing line would win if Breaker passed.
    Prepares(Vec<ForcingMove>),
    /// Against several blocks a turn: after Creator's move, each of these numbers would make too many threats to block.
    PreparesThreats(Vec<Number>),
    /// The number lies in open sequences, which a builder's move builds on and a blocker's blocks.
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
        let mover = position.to_move();
        let builder = if position.rules().variant().builds(mover) { mover } else { mover.opponent() };
        let attack = if builder == mover { Self::attack(&position.after(number), builder) } else { None };
        attack.or_else(|| Self::lies_in(position, builder, number))
    }

    fn attack(after_move: &Position, builder: Player) -> Option<Self> {
        let blocks = after_move.rules().variant().turn_length(builder.opponent());
        let threatened = after_move.threats_of(builder).numbers();
        let makes_too_many = |&number: &Number| {
            let threats = after_move.with_turn(builder).after(number).threats_of(builder).numbers();
            threats.iter().filter(|&threat| !threatened.contains(threat)).count() > blocks
        };
        let ready: Vec<Number> = after_move
            .free()
            .iter()
            .filter(|&number| blocks > 1 && !threatened.contains(number))
            .filter(makes_too_many)
            .collect();
        if !ready.is_empty() {
            return Some(Self::PreparesThreats(ready));
        }
        if let Some(&threat) = after_move.threats_of(builder).0.first() {
            return Some(Self::Threatens(threat));
        }
        let passed = after_move.as_standard()?.after_pass();
        forcing_line(&passed, forcing_move(&passed)?).map(Self::Prepares)
    }

    fn lies_in(position: &Position, builder: Player, number: Number) -> Option<Self> {
        let holds_it = |sequence: &Sequence| sequence.numbers().any(|held| held == number);
        let through = || position.sequences_open_to(builder).filter(holds_it);
        let lacking =
            |sequence: &Sequence| sequence.numbers().filter(|&held| position.owner(held).is_none()).count();
        Some(Self::LiesIn { sequences: through().count(), nearest: through().min_by_key(lacking)? })
    }

    /// The sequences that show it.
    pub fn sequences(&self) -> Vec<Sequence> {
        match self {
            Self::Threatens(threat) => vec![threat.sequence],
            Self::Prepares(pushes) => pushes[0].threats.iter().map(|threat| threat.sequence).collect(),
            Self::PreparesThreats(_) => Vec::new(),
            Self::LiesIn { nearest, .. } => vec![*nearest],
        }
    }
}
