//! Where Pascal's rule holds in a whole triangle.

use super::rules::{Deck, Region};
use super::stored::StoredTriangle;

/// How Pascal's rule fares in the first rows of a triangle. Begin with the default, and add each row in turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PascalSummary {
    /// The entries with two parents, which the rule is about.
    pub entries: usize,
    /// Those whose top is not the sum of their parents' tops.
    pub exceptions: Vec<Deck>,
    /// Whether an exception's left parent has no draw, which the theorem says cannot happen.
    pub breaks_theorem: bool,
}

impl PascalSummary {
    /// Takes in row `n`, which must be stored.
    pub fn add_row(&mut self, triangle: &StoredTriangle, n: usize) {
        self.entries += n.saturating_sub(2);
        // Beyond the orders that can last until the final card, an entry was worked out as its parents' sum.
        let first_summed = triangle.rules().most_reds_in_a_draw(n - 1) + 2;
        for m in 2..n.min(first_summed) {
            let deck = Deck { n, m };
            if triangle.is_pascal_like(deck) == Some(false) {
                self.exceptions.push(deck);
                self.breaks_theorem |= Region::of(triangle.rules(), deck) == Region::NoDraws;
            }
        }
    }

    /// Each row that has an exception, in order.
    pub fn rows_with_exceptions(&self) -> Vec<usize> {
        let mut rows: Vec<usize> = self.exceptions.iter().map(|deck| deck.n).collect();
        rows.dedup();
        rows
    }
}
