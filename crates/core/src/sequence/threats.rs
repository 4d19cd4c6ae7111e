//! Sequences that a side could finish with one more number.

use serde::{Deserialize, Serialize};

use super::number::{Number, NumberSet};
use super::player::Player;
use super::position::Position;
use super::sequences::Sequence;

/// A sequence that lacks just one number, which is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    /// The sequence that would be finished.
    pub sequence: Sequence,
    /// The number that would finish it.
    pub needs: Number,
}

/// One threat for each number that would win at once, ascending by that number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Threats(pub Vec<Threat>);

impl Threats {
    /// The numbers with which the side would win at once.
    pub fn numbers(&self) -> NumberSet {
        self.0.iter().map(|threat| threat.needs).collect()
    }

    /// Whether they need different numbers, so that one block cannot stop them all.
    pub fn is_double(&self) -> bool {
        self.0.len() > 1
    }
}

impl Position {
    /// Creator's threats, whoever is to move.
    pub fn threats(&self) -> Threats {
        self.threats_of(Player::Creator)
    }

    /// A side's threats, whoever is to move. A side that only blocks has none.
    pub fn threats_of(&self, side: Player) -> Threats {
        if !self.rules().variant().builds(side) {
            return Threats::default();
        }
        let owned = self.owned_by(side);
        let mut by_number = vec![None; self.rules().n()];
        for sequence in self.rules().sequences() {
            let mut missing = sequence.numbers().filter(|&number| !owned.contains(number));
            if let (Some(needs), None) = (missing.next(), missing.next())
                && self.owner(needs).is_none()
            {
                by_number[needs.index()].get_or_insert(Threat { sequence, needs });
            }
        }
        Threats(by_number.into_iter().flatten().collect())
    }
}
