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

    /// The top.
    pub fn count(&self) -> &BigUint {
        &self.count
    }

    /// The bottom.
    pub fn total(&self) -> &BigUint {
        &self.total
    }

    /// The same value in lowest terms.
    pub fn reduced(&self) -> Self {
        let (count, total) = Ratio::new(self.count.clone(), self.total.clone()).into_raw();
        Self { count, total }
    }

    /// The value to so many decimal places, exactly rounded, with halves going up.
    pub fn decimal(&self, places: u8) -> String {
        let scaled = &self.count * BigUint::from(10u8).pow(places.into());
        let digits = ((scaled * 2u8 + &self.total) / (&self.total * 2u8)).to_string();
        let digits = format!("{digits:0>width$}", width = usize::from(places) + 1);
        let (whole, part) = digits.split_at(digits.len() - usize::from(places));
        if part.is_empty() { whole.to_owned() } else { format!("{whole}.{part}") }
    }

    /// "3/8 = 0.375", or only the decimal where the fraction is long.
    pub(crate) fn brief(&self) -> String {
        let sign = if self.is_exact_to(3) { '=' } else { '≈' };
        let fraction = if self.total.bits() <= 13 { self.to_string() } else { String::new() };
        format!("{fraction} {sign} {}", self.decimal(3)).trim_start_matches([' ', '=']).to_owned()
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
