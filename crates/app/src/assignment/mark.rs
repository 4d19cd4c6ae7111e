//! A number of marks, which need not be whole.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

use crate::catalogue::{Fill, Filling};
use crate::link::tidy;

/// A mark is counted in hundredths, so that a total is exactly the sum of the marks that are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark(u32);

/// No gradebook has a larger maximum than this.
const LARGEST: f64 = 1e6;

impl Mark {
    pub const ZERO: Self = Self(0);

    pub fn whole(marks: usize) -> Self {
        Self::nearest(marks as f64)
    }

    pub fn nearest(value: f64) -> Self {
        Self((value * 100.0).round() as u32)
    }

    /// Reads a number such as `4`, `4.5` or `4,5`.
    pub fn read(text: &str) -> Option<Self> {
        let value: f64 = tidy(text).replace(',', ".").parse().ok()?;
        (0.0..=LARGEST).contains(&value).then(|| Self::nearest(value))
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// What part of `most` this is, from 0 to 1.
    pub fn share_of(self, most: Self) -> f64 {
        if most == Self::ZERO { 0.0 } else { self.value() / most.value() }
    }
}

impl Sum for Mark {
    fn sum<I: Iterator<Item = Self>>(marks: I) -> Self {
        Self(marks.map(|mark| mark.0).fold(0, u32::saturating_add))
    }
}

/// For files: `4` or `2.67`, whatever the language.
impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(formatter)
    }
}

impl Fill for Mark {
    fn fill(&self) -> Filling {
        Filling::Quantity(self.value())
    }
}
