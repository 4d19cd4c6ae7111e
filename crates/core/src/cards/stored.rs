//! A triangle kept whole, from which a view takes only the entries that it shows.

use num_bigint::BigUint;

use super::arithmetic::Exact;
use super::fraction::Fraction;
use super::rows::{Rows, binomials_from, is_pascal_like};
use super::rules::{CardRules, Deck, Ending};
use super::triangle::Entry;

/// The first rows of a triangle. It keeps only the tops: a bottom is cheap to make when it is needed.
///
/// ```
/// use turnwise_core::cards::{CardRules, Deck, Ending, StoredTriangle};
///
/// let mut triangle = StoredTriangle::new(CardRules::default(), Ending::Loses(1));
/// while triangle.rows() < 7 {
///     triangle.add_row();
/// }
/// assert_eq!(triangle.chance(Deck { n: 7, m: 3 }).unwrap().to_string(), "16/35");
/// assert_eq!(triangle.chance(Deck { n: 8, m: 3 }), None);
/// ```
pub struct StoredTriangle {
    rules: CardRules,
    ending: Ending,
    source: Rows<Exact>,
    /// By n and then m, both from 0.
    tops: Vec<Vec<BigUint>>,
}

impl StoredTriangle {
    /// A triangle with no rows yet.
    pub fn new(rules: CardRules, ending: Ending) -> Self {
        let source = Rows::new(Exact, rules.clone(), ending);
        Self { rules, ending, tops: vec![source.top()], source }
    }

    /// A triangle with its first rows worked out.
    pub fn with_rows(rules: CardRules, ending: Ending, rows: usize) -> Self {
        let mut triangle = Self::new(rules, ending);
        (0..rows).for_each(|_| triangle.add_row());
        triangle
    }

    /// The game whose orders are counted.
    pub fn rules(&self) -> &CardRules {
        &self.rules
    }

    /// The ending that those orders have.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Whether this is the triangle that [`Self::new`] would make, so that its rows can be used again.
    pub fn is_of(&self, rules: &CardRules, ending: Ending) -> bool {
        self.rules == *rules && self.ending == ending
    }

    /// How many rows are stored.
    pub fn rows(&self) -> usize {
        self.tops.len() - 1
    }

    /// Works out the next row, and stores it.
    pub fn add_row(&mut self) {
        let row = self.source.after(&self.tops[self.rows()]);
        self.tops.push(row);
    }

    /// The entries from this one to the end of its row, which must be stored. Each is made only when it is taken.
    pub fn entries_from(&self, first: Deck) -> impl Iterator<Item = Entry> {
        let n = first.n;
        let most_reds_in_a_draw = self.rules.most_reds_in_a_draw(n);
        (first.m..=n).zip(binomials_from(n, first.m)).map(move |(m, total)| Entry {
            n,
            m,
            chance: Fraction::new(self.top(Deck { n, m }).clone(), total),
            pascal_like: self.is_pascal_like(Deck { n, m }),
            draw_possible: m <= most_reds_in_a_draw,
        })
    }

    /// One entry's chance, or `None` if it is not stored.
    pub fn chance(&self, Deck { n, m }: Deck) -> Option<Fraction> {
        let top = self.tops.get(n)?.get(m)?;
        Some(Fraction::new(top.clone(), binomials_from(n, m).next()?))
    }

    /// How far an entry's chance is from another triangle's, and whether it is the smaller. Both must have it stored.
    pub fn difference(&self, other: &Self, deck: Deck) -> (Fraction, bool) {
        let (own, others) = (self.top(deck), other.top(deck));
        let total = binomials_from(deck.n, deck.m).next().unwrap_or_default();
        (Fraction::new(own.max(others) - own.min(others), total), own < others)
    }

    pub(super) fn top(&self, Deck { n, m }: Deck) -> &BigUint {
        &self.tops[n][m]
    }

    pub(super) fn is_pascal_like(&self, Deck { n, m }: Deck) -> Option<bool> {
        is_pascal_like(&self.tops[n.checked_sub(1)?], &self.tops[n], m)
    }
}
