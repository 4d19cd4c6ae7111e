//! A triangle's tops modulo a small number.

use std::ops::RangeInclusive;

use super::arithmetic::Arithmetic;
use super::rows::Rows;
use super::rules::{CardRules, Ending};

/// The moduli allowed. Every remainder can be written as one digit or letter, and a sum of two fits in a byte.
pub const MODULUS_RANGE: RangeInclusive<usize> = 2..=36;
/// At a byte for each entry, the largest gasket takes 8 MB.
pub const GASKET_ROWS_RANGE: RangeInclusive<usize> = 1..=4096;

#[derive(Clone, Copy, PartialEq)]
struct Modulo(u8);

impl Arithmetic for Modulo {
    type Value = u8;

    fn small(self, value: u8) -> u8 {
        value % self.0
    }

    fn add(self, a: &u8, b: &u8) -> u8 {
        let sum = a + b;
        if sum < self.0 { sum } else { sum - self.0 }
    }

    fn subtract(self, a: &u8, b: &u8) -> u8 {
        self.add(a, &(self.0 - b))
    }

    fn multiply(self, a: &u8, b: &u8) -> u8 {
        (u16::from(*a) * u16::from(*b) % u16::from(self.0)) as u8
    }
}

/// The remainders of a triangle's tops. Rows are made when they are first asked for, and then kept.
///
/// ```
/// use turnwise_core::cards::{CardRules, Ending, Gasket};
///
/// let mut gasket = Gasket::new(CardRules::default(), Ending::Loses(1), 7);
/// assert_eq!(gasket.row(7)[2], 16 % 7);
/// ```
pub struct Gasket {
    rules: CardRules,
    ending: Ending,
    modulus: u8,
    source: Rows<Modulo>,
    rows: Vec<Vec<u8>>,
}

impl Gasket {
    /// The modulus must be in [`MODULUS_RANGE`].
    pub fn new(rules: CardRules, ending: Ending, modulus: u8) -> Self {
        debug_assert!(MODULUS_RANGE.contains(&modulus.into()));
        let source = Rows::new(Modulo(modulus), rules.clone(), ending);
        Self { rules, ending, modulus, rows: vec![source.top()], source }
    }

    /// Whether this is the gasket that [`Self::new`] would make, so that its rows can be used again.
    pub fn is_of(&self, rules: &CardRules, ending: Ending, modulus: u8) -> bool {
        self.rules == *rules && self.ending == ending && self.modulus == modulus
    }

    /// What the tops are divided by.
    pub fn modulus(&self) -> u8 {
        self.modulus
    }

    /// The remainders of row `n`, for m = 1 to n.
    pub fn row(&mut self, n: usize) -> &[u8] {
        while self.rows.len() <= n {
            let row = self.source.after(&self.rows[self.rows.len() - 1]);
            self.rows.push(row);
        }
        &self.rows[n][1..]
    }
}
