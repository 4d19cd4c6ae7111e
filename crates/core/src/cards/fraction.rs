//! Chances as two counts. A rational type would reduce them, and hide the Pascal pattern.

use std::fmt;

use num_bigint::BigUint;
use num_rational::Ratio;

/// `count` deck orders out of `total`, not reduced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction {
    count: BigUint,
    total: BigUint,
}

impl Fraction {
    pub(crate) fn new(count: BigUint, total: BigUint) -> Self {
        Self { count, total }
    }

    /// The top: how many orders of the deck have the ending.
    pub fn count(&self) -> &BigUint {
        &self.count
    }

    /// The bottom: how many orders the deck has.
    pub fn total(&self) -> &BigUint {
        &self.total
    }

    /// The same value in lowest terms.
    pub fn reduced(&self) -> Self {
        let (count, total) = Ratio::new(self.count.clone(), self.total.clone()).into_raw();
        Self { count, total }
    }

    /// The value to `places` decimal places, exactly rounded, with halves going up.
    pub fn decimal(&self, places: u8) -> String {
        let scaled = &self.count * BigUint::from(10u8).pow(places.into());
        let digits = ((scaled * 2u8 + &self.total) / (&self.total * 2u8)).to_string();
        let digits = format!("{digits:0>width$}", width = usize::from(places) + 1);
        let (whole, part) = digits.split_at(digits.len() - usize::from(places));
        if part.is_empty() { whole.to_owned() } else { format!("{whole}.{part}") }
    }

    /// Whether [`Self::decimal`] loses nothing.
    pub fn is_exact_to(&self, places: u8) -> bool {
        &self.count * BigUint::from(10u8).pow(places.into()) % &self.total == BigUint::ZERO
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.count, self.total)
    }
}
