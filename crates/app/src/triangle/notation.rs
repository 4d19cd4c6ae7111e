//! The ways to write a chance.

use serde::{Deserialize, Serialize};
use turnwise_core::Fraction;

use crate::catalogue::with_decimal_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    Fractions,
    Reduced,
    Numerators,
    Decimals,
    /// As a picture of remainders. Where numbers are wanted, it gives the numerators.
    Gasket,
}

/// A chance in some notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    pub top: String,
    /// Only a fraction has one.
    pub bottom: Option<String>,
}

impl Notation {
    /// The decimal places of a chance.
    pub const PLACES: u8 = 3;
    /// The characters in such a decimal, as in 0.457.
    pub const DECIMAL_LENGTH: usize = 2 + Self::PLACES as usize;

    pub fn decimal(chance: &Fraction) -> String {
        with_decimal_mark(&chance.decimal(Self::PLACES))
    }

    pub fn write(self, chance: &Fraction) -> Written {
        match self {
            Self::Fractions => {
                Written { top: chance.count().to_string(), bottom: Some(chance.total().to_string()) }
            }
            Self::Reduced => Self::Fractions.write(&chance.reduced()),
            Self::Numerators | Self::Gasket => Written { top: chance.count().to_string(), bottom: None },
            Self::Decimals => Written { top: Self::decimal(chance), bottom: None },
        }
    }

    /// Whether an entry has a top and a bottom.
    pub fn is_fraction(self) -> bool {
        matches!(self, Self::Fractions | Self::Reduced)
    }

    /// Whether the counts, which Pascal's rule is about, cannot be read from an entry.
    pub fn hides_the_counts(self) -> bool {
        matches!(self, Self::Reduced | Self::Decimals)
    }
}

impl Written {
    pub fn on_one_line(&self) -> String {
        match &self.bottom {
            Some(bottom) => format!("{}/{bottom}", self.top),
            None => self.top.clone(),
        }
    }
}
