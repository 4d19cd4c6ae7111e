//! The part of a triangle that a view shows.

use std::ops::RangeInclusive;

use num_bigint::BigInt;
use serde::{Deserialize, Serialize};
use turnwise_core::Entry;
use turnwise_core::cards::{Deck, Region, StoredTriangle, Tops};

use super::notation::{Notation, Written};

/// A rectangle of a centred triangle. See [`Deck::half_column`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    pub rows: RangeInclusive<usize>,
    pub half_columns: RangeInclusive<i32>,
}

/// An entry, written out, so that the page needs no big integers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub deck: Deck,
    /// The chance as an unreduced fraction, whatever the notation.
    pub fraction: String,
    pub written: Written,
    /// Whether it breaks Pascal's rule.
    pub is_exception: bool,
    pub region: Region,
}

impl Cell {
    /// The cell for an entry of `own` minus the same entry of `other`. It lies in neither triangle's region.
    pub fn difference(own: &StoredTriangle, other: &StoredTriangle, deck: Deck, notation: Notation) -> Self {
        let (size, is_negative) = own.difference(other, deck);
        let is_exception =
            Tops { own, minus: Some(other), rows: deck.n }.miss_at(deck.n, deck.m) != BigInt::ZERO;
        let sign = if is_negative { "−" } else { "" };
        let mut written = notation.write(&size);
        written.top.insert_str(0, sign);
        Self { deck, fraction: format!("{sign}{size}"), written, is_exception, region: Region::Draws }
    }
}

impl Window {
    pub fn decks_in_row(&self, n: usize) -> impl Iterator<Item = Deck> {
        (1..=n).map(move |m| Deck { n, m }).filter(|&deck| self.holds(deck))
    }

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

    /// The cells of row `n` that are in the window. `triangle` must already hold that row.
    pub fn cells_in_row(&self, triangle: &StoredTriangle, n: usize, notation: Notation) -> Vec<Cell> {
        let decks: Vec<Deck> = self.decks_in_row(n).collect();
        let Some(&first) = decks.first() else { return Vec::new() };
        let cell = |(deck, entry): (Deck, Entry)| Cell {
            deck,
            fraction: entry.chance.to_string(),
            written: notation.write(&entry.chance),
            is_exception: entry.pascal_like == Some(false),
            region: Region::of(triangle.rules(), deck),
        };
        decks.into_iter().zip(triangle.entries_from(first)).map(cell).collect()
    }
}
