//! A triangle as a stream of rows.

use num_bigint::BigUint;

use super::arithmetic::{Arithmetic, Exact};
use super::fraction::Fraction;
use super::rows::{Rows, is_pascal_like};
use super::rules::{CardRules, CardRulesError, Ending};

/// One chance in a triangle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The cards in the deck.
    pub n: usize,
    /// How many of them are red.
    pub m: usize,
    /// The placements of the red cards with the triangle's ending, out of all C(n, m).
    pub chance: Fraction,
    /// Whether its top is the sum of its two parents' tops. `None` at either end of a row.
    pub pascal_like: Option<bool>,
    /// Whether this deck can run out with no loser.
    pub draw_possible: bool,
}

/// The endless rows n = 1, 2, ... of a triangle, each with its entries for m = 1 to n.
pub struct Triangle {
    rules: CardRules,
    rows: Rows<Exact>,
    counts: Vec<BigUint>,
    totals: Vec<BigUint>,
}

/// The chances of one ending, for every deck. It fails if the ending names a player who is not in the game.
pub fn triangle(rules: &CardRules, ending: Ending) -> Result<Triangle, CardRulesError> {
    if !rules.endings().any(|possible| possible == ending) {
        return Err(CardRulesError::NoSuchPlayer);
    }
    let rows = Rows::new(Exact, rules.clone(), ending);
    Ok(Triangle { rules: rules.clone(), counts: rows.top(), totals: vec![1u8.into()], rows })
}

impl Iterator for Triangle {
    type Item = Vec<Entry>;

    fn next(&mut self) -> Option<Vec<Entry>> {
        let n = self.counts.len();
        let counts = self.rows.after(&self.counts);
        self.totals = Exact.pascal_step(&self.totals);
        let most_reds_in_a_draw = self.rules.most_reds_in_a_draw(n);
        let entry = |m: usize| Entry {
            n,
            m,
            chance: Fraction::new(counts[m].clone(), self.totals[m].clone()),
            pascal_like: is_pascal_like(&self.counts, &counts, m),
            draw_possible: m <= most_reds_in_a_draw,
        };
        let entries = (1..=n).map(entry).collect();
        self.counts = counts;
        Some(entries)
    }
}
