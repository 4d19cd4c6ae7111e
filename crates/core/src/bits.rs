//! Fixed-width bit sets. The solver is generic over their width, so small boards use one word.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of indices below `64 * W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);
    pub const ALL: Self = Self([u64::MAX; W]);

    #[inline(always)]
    pub fn single(index: usize) -> Self {
        let mut words = [0; W];
        words[index / 64 % W] = 1 << (index % 64);
        Self(words)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn contains(self, index: usize) -> bool {
        self.0[index / 64 % W] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The same members at another width. Those that do not fit are dropped.
    pub fn resize<const V: usize>(self) -> Bits<V> {
        Bits(std::array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        self.into_iter().next()
    }
}

impl<const W: usize> Default for Bits<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

macro_rules! set_operator {
    ($name:ident $method:ident, $assign_name:ident $assign:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $assign_name for Bits<W> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                for word in 0..W {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    self.0[word] = $word;
                }
            }
        }

        impl<const W: usize> $name for Bits<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// The members of a set, ascending.
#[derive(Clone)]
pub struct Members<const W: usize>([u64; W]);

impl<const W: usize> Iterator for Members<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        for (place, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let index = word.trailing_zeros() as usize;
                *word &= *word - 1;
                return Some(place * 64 + index);
            }
        }
        None
    }
}

impl<const W: usize> IntoIterator for Bits<W> {
    type Item = usize;
    type IntoIter = Members<W>;

    #[inline(always)]
    fn into_iter(self) -> Members<W> {
        Members(self.0)
    }
}

impl<const W: usize> FromIterator<usize> for Bits<W> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::EMPTY, |set, index| set | Self::single(index))
    }
}
