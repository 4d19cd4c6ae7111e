//! A triangle kept whole, from which a view takes only the entries that it shows.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::rows::{Exact, Rows, binomials_from, is_pascal_like};
use super::{CardRules, Deck, Ending, Fraction, Region};

/// How a chance is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    Fractions,
    Reduced,
    Numerators,
    Decimals,
    /// As a picture of remainders. Where numbers are wanted, it gives the numerators.
    Gasket,
}

impl Notation {
    pub const PLACES: u8 = 3;

    /// The top and, for a fraction, the bottom.
    pub fn write(self, chance: &Fraction) -> (String, Option<String>) {
        match self {
            Self::Fractions => (chance.count().to_string(), Some(chance.total().to_string())),
            Self::Reduced => Self::Fractions.write(&chance.reduced()),
            Self::Numerators | Self::Gasket => (chance.count().to_string(), None),
            Self::Decimals => (chance.decimal(Self::PLACES), None),
        }
    }
}

/// A rectangle of a centred triangle. Entry (n, m) stands in half-column 2m - n - 1, so that the
/// middle of every row is at 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    pub rows: RangeInclusive<usize>,
    pub half_columns: RangeInclusive<i32>,
}

impl Window {
    /// The smallest window that holds both.
    pub fn joined(&self, other: &Self) -> Self {
        fn span<T: Ord + Copy>(a: &RangeInclusive<T>, b: &RangeInclusive<T>) -> RangeInclusive<T> {
            *a.start().min(b.start())..=*a.end().max(b.end())
        }
        Self {
            rows: span(&self.rows, &other.rows),
            half_columns: span(&self.half_columns, &other.half_columns),
        }
    }

    pub fn holds(&self, deck: Deck) -> bool {
        self.rows.contains(&deck.n) && self.half_columns.contains(&deck.half_column())
    }
}

impl Deck {
    /// The entries whose tops add up to B(n) share this n.
    pub fn diagonal(self) -> usize {
        self.n + self.m - 1
    }

    pub fn half_column(self) -> i32 {
        2 * self.m as i32 - self.n as i32 - 1
    }
}

/// An entry, written out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub deck: Deck,
    /// Unreduced, whatever the notation.
    pub fraction: String,
    pub top: String,
    pub bottom: Option<String>,
    pub pascal_like: Option<bool>,
    pub region: Region,
}

/// Keeps only the tops: a bottom is cheap to make when it is needed.
pub struct StoredTriangle {
    pub(super) rules: CardRules,
    pub(super) ending: Ending,
    source: Rows<Exact>,
    pub(super) counts: Vec<Vec<BigUint>>,
}

impl StoredTriangle {
    pub fn new(rules: CardRules, ending: Ending) -> Self {
        let source = Rows::new(Exact, rules.clone(), ending);
        Self { rules, ending, counts: vec![source.top()], source }
    }

    pub fn is_of(&self, rules: &CardRules, ending: Ending) -> bool {
        self.rules == *rules && self.ending == ending
    }

    pub fn rows(&self) -> usize {
        self.counts.len() - 1
    }

    pub fn add_row(&mut self) {
        let row = self.source.after(&self.counts[self.rows()]);
        self.counts.push(row);
    }

    /// The entries of row `n`, which must be stored, that stand in the given half-columns.
    pub fn cells(&self, n: usize, half_columns: &RangeInclusive<i32>, notation: Notation) -> Vec<Cell> {
        let mut decks = (1..=n)
            .map(|m| Deck { n, m })
            .filter(|deck| half_columns.contains(&deck.half_column()))
            .peekable();
        let Some(&Deck { m: first, .. }) = decks.peek() else { return Vec::new() };
        let cell = |(deck, total): (Deck, BigUint)| {
            let chance = Fraction::new(self.counts[n][deck.m].clone(), total);
            let (top, bottom) = notation.write(&chance);
            Cell {
                deck,
                fraction: chance.to_string(),
                top,
                bottom,
                pascal_like: self.is_pascal_like(deck),
                region: self.rules.region(deck),
            }
        };
        decks.zip(binomials_from(n, first)).map(cell).collect()
    }

    pub(super) fn chance(&self, Deck { n, m }: Deck) -> Option<Fraction> {
        Some(Fraction::new(self.counts.get(n)?.get(m)?.clone(), binomials_from(n, m).next()?))
    }

    pub(super) fn is_pascal_like(&self, Deck { n, m }: Deck) -> Option<bool> {
        is_pascal_like(&self.counts[n.checked_sub(1)?], &self.counts[n], m)
    }
}
