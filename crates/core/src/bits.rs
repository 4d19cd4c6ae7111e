//! Fixed-width bit sets. The solver is generic over their width, so small boards use one word.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of indices below `64 * W`. `&`, `|` and `-` are intersection, union and difference.
///
/// An index that is too large is a fault of the caller's. It is taken modulo the capacity, which spares the
/// search a bounds check.
///
/// ```
/// use turnwise_core::bits::Bits;
///
/// let set: Bits<1> = [2, 3, 5].into_iter().collect();
/// assert_eq!(set - Bits::single(3), Bits::pair(2, 5));
/// assert_eq!(set.first(), Some(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Bits<const W: usize>(pub [u64; W]);

impl<const W: usize> Bits<W> {
    /// How many indices there is room for.
    pub const CAPACITY: usize = 64 * W;
    /// The set with no members.
    pub const EMPTY: Self = Self([0; W]);
    /// Every index that there is room for.
    pub const ALL: Self = Self([u64::MAX; W]);

    /// The set of just this index.
    #[inline(always)]
    pub fn single(index: usize) -> Self {
        debug_assert!(index < Self::CAPACITY);
        let mut words = [0; W];
        words[index / 64 % W] = 1 << (index % 64);
        Self(words)
    }

    /// The set of just these two indices.
    #[inline(always)]
    pub fn pair(a: usize, b: usize) -> Self {
        Self::single(a) | Self::single(b)
    }

    /// Whether it has no members.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// How many members it has.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether this index is a member.
    #[inline(always)]
    pub fn contains(self, index: usize) -> bool {
        self.0[index / 64 % W] >> (index % 64) & 1 == 1
    }

    /// Whether the two sets share a member.
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Whether every member is also in `other`.
    #[inline(always)]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The same members at another width. Those that do not fit are dropped.
    pub fn resize<const V: usize>(self) -> Bits<V> {
        Bits(std::array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    /// The least member, unless the set is empty.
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
                    let $a = self.0[word];
                    let $b = other.0[word];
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
