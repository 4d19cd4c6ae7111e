//! Sequences that are read out of one triangle, and the first place where two triangles differ.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::rules::Deck;
use super::stored::StoredTriangle;
use super::triangle::{Entry, Triangle};
use crate::task::pause;

/// A way to read a sequence of whole numbers from the tops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TopsSequence {
    /// The decks with this many red cards.
    Column(usize),
    /// The decks with this many black cards.
    Diagonal(usize),
    /// The sum of each row.
    RowSums,
    /// B(n), as in [`super::DiagonalSum`].
    DiagonalSums,
    /// By how much each exception misses Pascal's rule, row by row.
    Exceptions,
}

impl StoredTriangle {
    /// The terms that lie in the rows which are stored.
    pub fn sequence(&self, sequence: TopsSequence) -> Vec<BigUint> {
        let rows = self.rows();
        let top = |n, m| self.top(Deck { n, m }).clone();
        match sequence {
            TopsSequence::Column(m) => (m..=rows).map(|n| top(n, m)).collect(),
            TopsSequence::Diagonal(blacks) => (blacks + 1..=rows).map(|n| top(n, n - blacks)).collect(),
            TopsSequence::RowSums => (1..=rows).map(|n| self.row_sum(n)).collect(),
            TopsSequence::DiagonalSums => (1..=rows).map(|n| self.diagonal(n).sum()).collect(),
            TopsSequence::Exceptions => {
                let inner = (3..=rows)
                    .flat_map(|n| (2..n).map(move |m| (top(n, m), top(n - 1, m - 1) + top(n - 1, m))));
                let exceptions = inner.filter(|(own, above)| own != above);
                exceptions.map(|(own, above)| if own > above { own - above } else { above - own }).collect()
            }
        }
    }
}

/// The first entries, row by row, that differ. `None` if the triangles agree in their first `rows` rows.
pub async fn first_difference(one: Triangle, other: Triangle, rows: usize) -> Option<[Entry; 2]> {
    for (row, other_row) in one.zip(other).take(rows) {
        if let Some(pair) = row.into_iter().zip(other_row).find(|(a, b)| a.chance != b.chance) {
            return Some(pair.into());
        }
        pause().await;
    }
    None
}
