//! Whether a decimal that someone has written down is a given chance.

use std::cmp::Ordering;

use num_bigint::BigUint;
use num_integer::Integer;

/// A chance may be rounded to this many decimal places, or more.
const LEAST_PLACES_ROUNDED: u32 = 2;
/// A chance may be cut off, as a calculator's display does, after this many decimal places or more.
const LEAST_PLACES_CUT: u32 = 3;

/// A decimal as it was written, of any length. 0.460 has the digits 460 and 3 places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decimal {
    /// All of its digits, read as a whole number.
    pub digits: BigUint,
    /// How many of them come after the decimal mark.
    pub places: u32,
}

/// How a [`Decimal`] compares with a chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accuracy {
    /// It is the chance exactly, or rounded or cut to enough places.
    Right,
    /// No digit is wrong, but there are too few of them.
    TooShort,
    /// A digit is wrong, and it is below the chance.
    TooSmall,
    /// A digit is wrong, and it is above the chance.
    TooLarge,
}

impl Decimal {
    /// Whether it is 1 or less, as a chance must be.
    pub fn is_at_most_one(&self) -> bool {
        self.digits <= power_of_ten(self.places)
    }

    /// Compares it with the chance `count / total`, in exact arithmetic. A half may be rounded either way.
    /// A whole number is never taken as rounded: 0 says "impossible", and 1 says "certain".
    ///
    /// ```
    /// use turnwise_core::cards::{Accuracy, Decimal};
    ///
    /// let for_two_thirds = |digits: u32, places| Decimal { digits: digits.into(), places }.accuracy(2, 3);
    /// assert_eq!(for_two_thirds(67, 2), Accuracy::Right);
    /// assert_eq!(for_two_thirds(666, 3), Accuracy::Right);
    /// assert_eq!(for_two_thirds(66, 2), Accuracy::TooShort);
    /// assert_eq!(for_two_thirds(668, 3), Accuracy::TooLarge);
    /// ```
    ///
    /// # Panics
    ///
    /// If `total` is 0.
    pub fn accuracy(&self, count: u64, total: u64) -> Accuracy {
        let total = BigUint::from(total);
        let (cut, remainder) = (power_of_ten(self.places) * count).div_rem(&total);
        let is_cut = self.digits == cut;
        let is_exact = is_cut && remainder == BigUint::ZERO;
        let is_next_up = self.digits == &cut + 1u8;
        let is_rounded = match (remainder * 2u8).cmp(&total) {
            Ordering::Less => is_cut,
            Ordering::Equal => is_cut || is_next_up,
            Ordering::Greater => is_next_up,
        };
        let is_long_enough = (is_rounded && self.places >= LEAST_PLACES_ROUNDED)
            || (is_cut && self.places >= LEAST_PLACES_CUT);
        if is_exact || is_long_enough {
            Accuracy::Right
        } else if (is_rounded || is_cut) && self.places > 0 {
            Accuracy::TooShort
        } else if self.digits <= cut {
            Accuracy::TooSmall
        } else {
            Accuracy::TooLarge
        }
    }

    /// The nearest decimal with at most `places` places that has the same [`Self::accuracy`] for this chance.
    /// It is the first digits of this one, unless those would hide a wrong digit further on.
    ///
    /// # Panics
    ///
    /// If `total` is 0, or `places` is too few to tell the chance from its neighbours: under 3, or 10 to that
    /// power is less than `total`.
    pub fn shortened(&self, places: u32, count: u64, total: u64) -> Self {
        assert!(places >= LEAST_PLACES_CUT && power_of_ten(places) >= total.into());
        let Some(excess) = self.places.checked_sub(places) else { return self.clone() };
        let accuracy = self.accuracy(count, total);
        let mut short = Self { digits: &self.digits / power_of_ten(excess), places };
        while short.accuracy(count, total) != accuracy {
            if accuracy == Accuracy::TooLarge {
                short.digits += 1u8;
            } else {
                short.digits -= 1u8;
            }
        }
        short
    }
}

fn power_of_ten(exponent: u32) -> BigUint {
    BigUint::from(10u8).pow(exponent)
}
