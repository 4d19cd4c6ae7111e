//! The search sees a position only as its *needs*: for each open sequence, the numbers that Creator
//! still lacks. Many needs are kept as a list, and few as bit sets, which is several times faster.

mod forcing;
mod list;
mod packed;
mod pairing;
mod reductions;
#[cfg(test)]
mod tests;

pub use list::List;
pub use packed::{Incidence, Packed, SmallestForm};

use crate::bits::Bits;
use crate::sequence::Player;

/// The Erdős–Selfridge danger of a finished sequence. Each missing number halves it.
pub const WHOLE: u32 = 1 << 16;

/// A weight for each size of need.
pub type Weights = [u32; 17];

/// From `at_two` for needs of two numbers, falling by `tenths`/10 with each further number.
pub const fn falling(at_two: u32, tenths: u32) -> Weights {
    let (mut weights, mut size) = ([at_two; 17], 3);
    while size < 17 {
        weights[size] = (weights[size - 1] * 10).div_ceil(tenths);
        size += 1;
    }
    weights
}

/// A value for each number of a board.
#[derive(Clone, Copy)]
pub struct PerNumber<T, const W: usize>([[T; 64]; W]);

impl<T: Copy, const W: usize> PerNumber<T, W> {
    #[inline(always)]
    pub fn filled(value: T) -> Self {
        Self([[value; 64]; W])
    }
}

impl<T, const W: usize> std::ops::Index<usize> for PerNumber<T, W> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.0[index / 64 % W][index % 64]
    }
}

impl<T, const W: usize> std::ops::IndexMut<usize> for PerNumber<T, W> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0[index / 64 % W][index % 64]
    }
}

/// A win by threats alone: its first move, and the numbers that it uses.
#[derive(Clone, Copy)]
pub struct Forced<const W: usize> {
    pub first: usize,
    pub zone: Bits<W>,
}

/// The numbers that Creator need not try, each with one that is at least as good.
pub struct Dominated<const W: usize> {
    pub numbers: Bits<W>,
    pub by: PerNumber<u8, W>,
}

impl<const W: usize> Dominated<W> {
    #[inline(always)]
    pub fn none() -> Self {
        Self { numbers: Bits::EMPTY, by: PerNumber::filled(0) }
    }

    /// A zone that skips a number must hold the number that stands in for it.
    #[inline(always)]
    pub fn close(&self, mut zone: Bits<W>) -> Bits<W> {
        let mut added = zone;
        while added.meets(self.numbers) {
            added = (added & self.numbers)
                .into_iter()
                .map(|index| usize::from(self.by[index]))
                .collect::<Bits<W>>()
                - zone;
            zone |= added;
        }
        zone
    }
}

/// Numbers are indices from 0, in sets of `W` words. Methods that take `steps` add the work they do.
pub trait Needs<const W: usize>: Clone {
    /// With this many needs or fewer, `with_packed!` must choose a faster form, or the search would repack for ever.
    const REPACK_AT: usize;

    fn count(&self) -> usize;
    /// The work of one node, in steps of about ten nanoseconds.
    fn node_cost(&self) -> u64;
    /// The work of weighing up one more move, where that is not part of the node's.
    fn move_cost(&self) -> u64 {
        0
    }
    fn iter(&self) -> impl Iterator<Item = Bits<W>> + Clone;
    fn of_size(&self, size: usize) -> impl Iterator<Item = Bits<W>> + Clone;
    /// Every number that is in some need, and perhaps a few that have ceased to be.
    fn numbers(&self) -> Bits<W>;
    /// After Creator takes a number.
    fn claimed(&self, index: usize) -> Self;
    /// After Breaker takes a number.
    fn blocked(&self, index: usize) -> Self;
    #[inline(always)]
    fn after(&self, mover: Player, index: usize) -> Self {
        match mover {
            Player::Creator => self.claimed(index),
            Player::Breaker => self.blocked(index),
        }
    }
    fn drop_longer_than(&mut self, size: usize);
    /// The Erdős–Selfridge sum.
    fn danger(&self) -> u32;
    /// The part of that sum that Creator doubles by taking a number.
    fn danger_through(&self, index: usize) -> u32;
    /// For each number, the weight of the needs that hold it. There must be no threat.
    fn weigh(&self, weights: &Weights) -> PerNumber<u32, W>;
    /// A win for Creator, to move, by at most `threats` single threats and then a double one. It may miss one.
    fn forced_win(&self, threats: usize, steps: &mut u64) -> Option<Forced<W>>;

    /// Drops needs that cannot matter, and tells `on_pair` of each pair that Breaker must keep for that.
    fn simplify(&mut self, _on_pair: impl FnMut(usize, usize)) -> Dominated<W> {
        Dominated::none()
    }

    /// A threat that costs Creator nothing: the number to take, and Breaker's useless reply.
    fn free_threat(&self) -> Option<[usize; 2]> {
        None
    }

    /// Whether a short search finds disjoint pairs with one inside every need. `on_pair` hears them if so.
    fn find_pairing(&self, _steps: &mut u64, _on_pair: impl FnMut(usize, usize)) -> bool {
        false
    }
}

/// Evaluates `$body` with `$packed` bound to the fastest form of some needs, of which there are at
/// most [`List::REPACK_AT`]. Wide boards get fewer forms, to keep the worker's download small.
macro_rules! with_packed {
    ($width:ident, $needs:expr, |$packed:ident| $body:expr) => {{
        macro_rules! pack {
            ($words:literal, $sizes:literal) => {{
                let mut incidence = $crate::solver::needs::Incidence::<$width, $words>::empty();
                let $packed = $crate::solver::needs::Packed::<$width, $words, $sizes>::new(
                    &mut incidence,
                    $needs.iter(),
                );
                $body
            }};
        }
        let (count, longest) = ($needs.count(), $needs.iter().map(|need| need.len()).max().unwrap_or(0));
        match const { $width == 1 } {
            true if count <= 64 && longest <= 5 => pack!(1, 5),
            true if count <= 64 && longest <= 7 => pack!(1, 7),
            _ if count <= 128 && longest <= 7 => pack!(2, 7),
            true if count <= 128 => pack!(2, 16),
            true if count <= 256 && longest <= 7 => pack!(4, 7),
            _ if longest <= 7 => pack!(8, 7),
            _ => pack!(8, 16),
        }
    }};
}
pub(super) use with_packed;

/// The two numbers of a need of two.
#[inline(always)]
pub fn ends<const W: usize>(need: Bits<W>) -> [usize; 2] {
    let mut members = need.into_iter();
    [members.next().unwrap_or(0), members.next().unwrap_or(0)]
}
