//! Up to 64·E needs of up to S numbers, as sets *of needs*. Each need has a fixed slot, so a move is a few
//! masks, and a number's weight is a few population counts.
//!
//! ```text
//!                  slot: 0 1 2 3
//! holding[number 5]      1 0 1 0    which needs began with that number
//! by_size[size 2 - 1]    0 0 1 1    which needs now lack two numbers
//! open                   1 1 1 0    which needs Breaker has not blocked
//! ```

use super::count::{FULL_DANGER, Weights};
use super::dominated::Dominated;
use super::forms::{LARGEST, SMALLEST, repack_at};
use super::interface::{Forced, Needs};
use super::per_number::PerNumber;
use crate::bits::Bits;

/// What stays fixed while a packed position is searched.
pub struct Incidence<const W: usize, const E: usize> {
    /// For each number, the slots of the needs that began with it.
    holding: PerNumber<Bits<E>, W>,
    /// For each slot, the numbers that its need began with.
    needs: PerNumber<Bits<W>, E>,
}

impl<const W: usize, const E: usize> Incidence<W, E> {
    #[inline(always)]
    pub fn empty() -> Self {
        Self { holding: PerNumber::filled(Bits::EMPTY), needs: PerNumber::filled(Bits::EMPTY) }
    }
}

/// Needs on a board of up to 64·W numbers. The picture at the top of this file shows its parts.
#[derive(Clone, Copy)]
pub struct Packed<'a, const W: usize, const E: usize, const S: usize> {
    incidence: &'a Incidence<W, E>,
    by_size: [Bits<E>; S],
    pub(super) open: Bits<E>,
    pub(super) free: Bits<W>,
}

/// The fastest form, which holds every position of a small board.
pub type SmallestForm<'a> = Packed<'a, 1, { SMALLEST.words }, { SMALLEST.longest }>;
/// The form that holds whatever any other does.
pub type LargestForm<'a> = Packed<'a, 4, { LARGEST.words }, { LARGEST.longest }>;

impl<'a, const W: usize, const E: usize, const S: usize> Packed<'a, W, E, S> {
    pub const MOST_NEEDS: usize = 64 * E;
    pub const LONGEST_NEED: usize = S;

    /// The needs must fit, and none may be empty.
    #[inline(always)]
    pub fn new(incidence: &'a mut Incidence<W, E>, needs: impl Iterator<Item = Bits<W>>) -> Self {
        let mut by_size = [Bits::EMPTY; S];
        let mut open = Bits::EMPTY;
        let mut free = Bits::EMPTY;
        for (slot, need) in needs.enumerate() {
            debug_assert!(slot < Self::MOST_NEEDS, "too many needs for this form");
            debug_assert!((1..=S).contains(&need.len()), "a need is empty, or too long for this form");
            let mark = Bits::single(slot);
            incidence.needs[slot] = need;
            for index in need {
                incidence.holding[index] |= mark;
            }
            by_size[need.len() - 1] |= mark;
            open |= mark;
            free |= need;
        }
        Self { incidence, by_size, open, free }
    }

    /// The numbers that the need in this slot still lacks.
    #[inline(always)]
    pub(super) fn need(&self, slot: usize) -> Bits<W> {
        self.incidence.needs[slot] & self.free
    }

    /// The open needs that hold a number.
    #[inline(always)]
    pub(super) fn holding(&self, index: usize) -> Bits<E> {
        self.incidence.holding[index] & self.open
    }

    /// The open needs that lack exactly `size` numbers.
    #[inline(always)]
    pub(super) fn sized(&self, size: usize) -> Bits<E> {
        self.by_size[size - 1] & self.open
    }

    /// The slot of a shortest need among those of at least this size.
    #[inline(always)]
    pub(super) fn shortest(&self, mut size: usize) -> Option<usize> {
        while size < S && self.sized(size).is_empty() {
            size += 1;
        }
        self.sized(size).first()
    }

    /// The needs once Creator has the numbers `taken`. Those in `slots` must hold just one of them.
    #[inline(always)]
    pub(super) fn shortened(&self, slots: Bits<E>, taken: Bits<W>) -> Self {
        let mut by_size = self.by_size;
        for place in 0..S - 1 {
            by_size[place] = (by_size[place] - slots) | (by_size[place + 1] & slots);
        }
        by_size[S - 1] -= slots;
        Self { by_size, free: self.free - taken, ..*self }
    }

    /// The free numbers that lie in an open need.
    #[inline(always)]
    pub fn numbers_in_needs(&self) -> Bits<W> {
        self.free.into_iter().filter(|&index| !self.holding(index).is_empty()).collect()
    }

    /// The weight of the open needs of two numbers or more that hold a number.
    #[inline(always)]
    pub fn weight_through(&self, index: usize, weights: &Weights) -> u32 {
        self.weight_of(self.holding(index), weights)
    }

    #[inline(always)]
    fn weight_of(&self, slots: Bits<E>, weights: &Weights) -> u32 {
        (1..S).map(|place| (self.by_size[place] & slots).len() as u32 * weights[place + 1]).sum()
    }

    #[inline(always)]
    pub(super) fn danger_of(&self, slots: Bits<E>) -> u32 {
        (0..S).map(|place| (self.by_size[place] & slots).len() as u32 * (FULL_DANGER >> (place + 1))).sum()
    }
}

impl<const W: usize, const E: usize, const S: usize> Needs<W> for Packed<'_, W, E, S> {
    const REPACK_AT: usize = repack_at(W, E, S);

    #[inline(always)]
    fn count(&self) -> usize {
        self.open.len()
    }

    #[inline(always)]
    fn node_cost(&self) -> u64 {
        (self.free.len() * (E * S + 2 * W) / 8) as u64 + 4
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = Bits<W>> + Clone {
        self.open.into_iter().map(|slot| self.need(slot))
    }

    #[inline(always)]
    fn of_size(&self, size: usize) -> impl Iterator<Item = Bits<W>> + Clone {
        self.sized(size).into_iter().map(|slot| self.need(slot))
    }

    #[inline(always)]
    fn numbers(&self) -> Bits<W> {
        self.free
    }

    #[inline(always)]
    fn claimed(&self, index: usize) -> Self {
        debug_assert!(!self.holding(index).meets(self.sized(1)), "a finished sequence has no place here");
        self.shortened(self.incidence.holding[index], Bits::single(index))
    }

    #[inline(always)]
    fn blocked(&self, index: usize) -> Self {
        Self {
            open: self.open - self.incidence.holding[index],
            free: self.free - Bits::single(index),
            ..*self
        }
    }

    #[inline(always)]
    fn drop_longer_than(&mut self, size: usize) {
        for &longer in self.by_size.iter().skip(size) {
            self.open -= longer;
        }
    }

    #[inline(always)]
    fn danger(&self) -> u32 {
        self.danger_of(self.open)
    }

    #[inline(always)]
    fn danger_through(&self, index: usize) -> u32 {
        self.danger_of(self.holding(index))
    }

    #[inline(always)]
    fn weight(&self, weights: &Weights) -> u32 {
        self.weight_of(self.open, weights)
    }

    #[inline(always)]
    fn weigh(&self, weights: &Weights) -> PerNumber<u32, W> {
        let mut sums = PerNumber::filled(0);
        // With k = 3, and late in any game, most of the sizes are empty.
        if self.by_size.iter().skip(3).all(|&slots| !slots.meets(self.open)) {
            let (twos, threes) = (self.sized(2), self.sized(3));
            for index in self.free {
                let holding = self.incidence.holding[index];
                sums[index] =
                    (holding & twos).len() as u32 * weights[2] + (holding & threes).len() as u32 * weights[3];
            }
            return sums;
        }
        for index in self.free {
            sums[index] = self.weight_through(index, weights);
        }
        sums
    }

    #[inline(always)]
    fn forced_win(&self, threats: usize, steps: &mut u64) -> Option<Forced<W>> {
        self.find_forced_win(threats, steps)
    }

    #[inline(always)]
    fn simplify(&mut self, on_pair: impl FnMut(usize, usize)) -> Dominated<W> {
        self.drop_supersets();
        self.drop_twins(on_pair)
    }

    #[inline(always)]
    fn free_threat(&self) -> Option<[usize; 2]> {
        self.find_free_threat()
    }

    #[inline(always)]
    fn may_soon_have_a_pairing(&self) -> bool {
        self.count() <= 4 * self.free.len()
    }

    #[inline(always)]
    fn find_pairing(&self, steps: &mut u64, on_pair: impl FnMut(usize, usize)) -> bool {
        self.try_pairing_quickly(steps, on_pair)
    }

    #[inline(always)]
    fn find_partners(&self, q: usize, steps: &mut u64, on_pair: impl FnMut(usize, usize)) -> bool {
        if q == 1 {
            self.try_pairing_thoroughly(steps, on_pair)
        } else {
            self.try_partners(q, steps, on_pair)
        }
    }
}
