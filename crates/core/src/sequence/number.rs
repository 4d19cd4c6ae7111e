//! The numbers that players claim, and sets of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::bits::Bits;

/// A number from 1 to 256.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Number(u8);

impl Number {
    /// The number, or `None` outside 1 to 256.
    pub fn new(value: usize) -> Option<Self> {
        u8::try_from(value.checked_sub(1)?).ok().map(Self)
    }

    /// The number as people write it, from 1 to 256.
    pub fn get(self) -> usize {
        self.index() + 1
    }

    /// The solver counts from 0.
    pub(crate) fn from_index(index: usize) -> Self {
        debug_assert!(index <= u8::MAX.into());
        Self(index as u8)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl From<Number> for u16 {
    fn from(number: Number) -> u16 {
        number.get() as u16
    }
}

impl TryFrom<u16> for Number {
    type Error = &'static str;

    fn try_from(value: u16) -> Result<Self, Self::Error> {
        Self::new(value.into()).ok_or("a number is from 1 to 256")
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(formatter)
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// A set of numbers, small enough to copy. Make one with `collect`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Number>", into = "Vec<Number>")]
pub struct NumberSet(pub(crate) Bits<4>);

impl NumberSet {
    /// Whether this number is a member.
    pub fn contains(self, number: Number) -> bool {
        self.0.contains(number.index())
    }

    /// The same set, with this number in it.
    pub fn with(self, number: Number) -> Self {
        Self(self.0 | Bits::single(number.index()))
    }

    /// How many members it has.
    pub fn len(self) -> usize {
        self.0.len()
    }

    /// Whether it has no members.
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// The members, ascending.
    pub fn iter(self) -> impl Iterator<Item = Number> + Clone {
        self.0.into_iter().map(Number::from_index)
    }
}

impl From<Vec<Number>> for NumberSet {
    fn from(numbers: Vec<Number>) -> Self {
        numbers.into_iter().collect()
    }
}

impl From<NumberSet> for Vec<Number> {
    fn from(set: NumberSet) -> Self {
        set.iter().collect()
    }
}

impl FromIterator<Number> for NumberSet {
    fn from_iter<I: IntoIterator<Item = Number>>(numbers: I) -> Self {
        Self(numbers.into_iter().map(Number::index).collect())
    }
}
