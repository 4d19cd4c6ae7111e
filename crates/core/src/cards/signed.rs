//! The rows of a triangle, or of the difference of two, whose entries may be negative.

use num_bigint::{BigInt, Sign};

use super::fraction::Fraction;
use super::triangle::{Entry, Triangle};

/// An [`Entry`] with a sign. Its `chance` is the size alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignedEntry {
    /// The cards in the deck.
    pub n: usize,
    /// The red cards among them.
    pub m: usize,
    /// The size of the chance, or of the difference of two.
    pub chance: Fraction,
    /// Whether it is below 0, which only a difference can be.
    pub is_negative: bool,
    /// Whether its top is the sum of the two above it. `None` at either end of a row.
    pub pascal_like: Option<bool>,
    /// Whether nobody need lose, in either game.
    pub draw_possible: bool,
}

impl From<Entry> for SignedEntry {
    fn from(Entry { n, m, chance, pascal_like, draw_possible, .. }: Entry) -> Self {
        Self { n, m, chance, is_negative: false, pascal_like, draw_possible }
    }
}

/// The rows of `own` minus `other`, entry by entry.
pub fn difference_rows(own: Triangle, other: Triangle) -> impl Iterator<Item = Vec<SignedEntry>> {
    let mut above: Vec<BigInt> = Vec::new();
    own.zip(other).map(move |(own, other)| {
        let top = |entry: &Entry| BigInt::from(entry.chance.count().clone());
        let tops: Vec<BigInt> = own.iter().zip(&other).map(|(own, other)| top(own) - top(other)).collect();
        let entry = |((own, other), top): ((&Entry, &Entry), &BigInt)| SignedEntry {
            n: own.n,
            m: own.m,
            chance: Fraction::new(top.magnitude().clone(), own.chance.total().clone()),
            is_negative: top.sign() == Sign::Minus,
            pascal_like: own.pascal_like.map(|_| *top == &above[own.m - 2] + &above[own.m - 1]),
            draw_possible: own.draw_possible || other.draw_possible,
        };
        let row = own.iter().zip(&other).zip(&tops).map(entry).collect();
        above = tops;
        row
    })
}
