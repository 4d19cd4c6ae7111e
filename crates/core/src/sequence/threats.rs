//! Sequences that Creator could finish with one more number.

use serde::{Deserialize, Serialize};

use super::number::{Number, NumberSet};
use super::position::Position;
use super::sequences::Sequence;

/// A sequence that lacks just one number, which is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    /// The sequence that Creator would finish.
    pub sequence: Sequence,
    /// The number that would finish it.
    pub needs: Number,
}

/// One threat for each number that would win at once, ascending by that number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Threats(pub Vec<Threat>);

impl Threats {
    /// The numbers with which Creator would win at once.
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
        let mut by_number = vec![None; self.rules().n()];
        for sequence in self.rules().sequences() {
            let mut missing = self.missing(sequence);
            if let (Some(needs), None) = (missing.next(), missing.next())
                && self.owner(needs).is_none()
            {
                by_number[needs.index()].get_or_insert(Threat { sequence, needs });
            }
        }
        Threats(by_number.into_iter().flatten().collect())
    }
}
