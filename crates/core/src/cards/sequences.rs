//! Sequences that are read out of a triangle or a difference, and the first place where two triangles differ.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};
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

/// The tops in the first rows of a triangle, or of the difference of two.
#[derive(Clone, Copy)]
pub struct Tops<'a> {
    /// It must have the rows stored.
    pub own: &'a StoredTriangle,
    /// A triangle to subtract, which must have the rows stored too.
    pub minus: Option<&'a StoredTriangle>,
    /// How many rows are read.
    pub rows: usize,
}

impl Tops<'_> {
    /// The top of one entry.
    pub fn at(self, n: usize, m: usize) -> BigInt {
        let top = |triangle: &StoredTriangle| BigInt::from(triangle.top(Deck { n, m }).clone());
        top(self.own) - self.minus.map(top).unwrap_or_default()
    }

    /// An entry's top, minus the two above it. It is 0 where Pascal's rule holds, and at either end of a row.
    pub fn miss_at(self, n: usize, m: usize) -> BigInt {
        if (2..n).contains(&m) {
            self.at(n, m) - self.at(n - 1, m - 1) - self.at(n - 1, m)
        } else {
            BigInt::ZERO
        }
    }

    /// By how much each entry of row `n` misses Pascal's rule, leaving out those that keep it.
    pub fn exceptions_in_row(self, n: usize) -> impl Iterator<Item = BigInt> {
        let misses = (2..n).map(move |m| self.miss_at(n, m));
        misses.filter(|miss| !miss.is_zero()).map(|miss| miss.abs())
    }

    /// The terms that lie in these rows.
    pub fn sequence(self, sequence: TopsSequence) -> Vec<BigInt> {
        let rows = self.rows;
        match sequence {
            TopsSequence::Column(m) => (m..=rows).map(|n| self.at(n, m)).collect(),
            TopsSequence::Diagonal(blacks) => (blacks + 1..=rows).map(|n| self.at(n, n - blacks)).collect(),
            TopsSequence::RowSums => (1..=rows).map(|n| (1..=n).map(|m| self.at(n, m)).sum()).collect(),
            TopsSequence::DiagonalSums => {
                (1..=rows).map(|n| (1..=n.div_ceil(2)).map(|m| self.at(n + 1 - m, m)).sum()).collect()
            }
            TopsSequence::Exceptions => (3..=rows).flat_map(|n| self.exceptions_in_row(n)).collect(),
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
