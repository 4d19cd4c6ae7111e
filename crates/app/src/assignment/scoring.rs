//! An assignment's rule for marks.

use serde::{Deserialize, Serialize};

use super::question::QuestionKind;

/// The JSON of this appears in links, so its names must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    /// Format 1: a right answer earns one mark, at any try.
    OneMarkEach,
    /// Format 2: an exercise has a weight, each gap earns its share, and nothing can be guessed.
    Weighted { halves_later_tries: bool },
}

impl Scoring {
    pub const USUAL: Self = Self::Weighted { halves_later_tries: true };

    pub fn is_weighted(self) -> bool {
        self != Self::OneMarkEach
    }

    /// The kind of question that stands for `kind` under this scoring.
    pub fn kind_for(self, kind: QuestionKind) -> QuestionKind {
        match (self.is_weighted(), kind) {
            (true, QuestionKind::WhoWins) => QuestionKind::Claim,
            (true, QuestionKind::WorstSeat) => QuestionKind::SeatAndCount,
            (false, QuestionKind::Claim) => QuestionKind::WhoWins,
            (false, QuestionKind::SeatAndCount) => QuestionKind::WorstSeat,
            _ => kind,
        }
    }

    /// What part of its marks an answer earns at this try, counted from 1.
    pub(super) fn share_at(self, try_number: usize) -> f64 {
        if self == Self::USUAL { 0.5f64.powf(try_number.saturating_sub(1) as f64) } else { 1.0 }
    }
}
