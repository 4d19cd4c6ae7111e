//! The least n on which a sequence can be forced, for each k.

use super::bounds::beck_bound;
use super::range::GameKind;
use super::table::CaseTable;
use crate::sequence::{N_RANGE, Player};

/// Where the least winning n lies, as far as a table knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threshold {
    /// No sequence can be forced on any smaller board.
    pub at_least: usize,
    /// The smallest board on which one is known to be forced, if there is one.
    pub at_most: Option<usize>,
}

impl Threshold {
    /// The least winning n itself. `None` while it is open.
    pub fn exact(self) -> Option<usize> {
        self.at_most.filter(|&n| n == self.at_least)
    }
}

impl CaseTable {
    /// Finds the least winning n. Every n is tried, since Creator can win on a circle and lose on a larger one.
    pub fn threshold(&self, k: usize, kind: GameKind) -> Threshold {
        let largest = *N_RANGE.end();
        let is_forced = |n| {
            let known = self.known(kind.case(n, k)?)?;
            Some(known.result != kind.variant.result_without_a_sequence())
        };
        let at_least = (k..=largest).find(|&n| is_forced(n) != Some(false)).unwrap_or(largest + 1);
        let in_the_table = (k..=largest).find(|&n| is_forced(n) == Some(true));
        // Beck's bound goes on past the largest board.
        let by_beck = (kind.variant.is_standard() && kind.first == Player::Creator).then(|| beck_bound(k));
        Threshold { at_least, at_most: in_the_table.or(by_beck) }
    }
}
