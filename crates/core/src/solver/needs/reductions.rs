//! Rules that shrink a position with Creator to move, and no threat on the board.

use super::dominated::Dominated;
use super::interface::{Needs, ends};
use super::packed::Packed;
use crate::bits::Bits;

impl<const W: usize, const E: usize, const S: usize> Packed<'_, W, E, S> {
    /// A need that contains a need of two is never finished first. Keeps the winner and the distance.
    #[inline(always)]
    pub(super) fn drop_supersets(&mut self) {
        for slot in self.sized(2) {
            if self.open.contains(slot) {
                let [a, b] = ends(self.need(slot));
                self.open -= (self.holding(a) & self.holding(b)) - Bits::single(slot);
            }
        }
    }

    /// Two numbers in exactly the same needs are twins: Breaker answers one with the other, which blocks
    /// all those needs at no cost. A number whose needs all hold another is dominated by it: Creator does
    /// as well by taking the other. Both rules keep the winner and the distance.
    #[inline(always)]
    pub(super) fn drop_twins(&mut self, mut on_pair: impl FnMut(usize, usize)) -> Dominated<W> {
        debug_assert!(self.sized(1).is_empty(), "a threat wins at once");
        let mut dominated = Dominated::none();
        loop {
            let before = self.open;
            dominated.numbers = Bits::EMPTY;
            for index in self.free {
                let holding = self.holding(index);
                let mut slots = holding.into_iter();
                let Some(first) = slots.next() else {
                    self.free -= Bits::single(index);
                    continue;
                };
                // A twin or a stand-in is in all of this number's needs. Three of them rule out nearly all others.
                let second = slots.next().unwrap_or(first);
                let third = slots.next().unwrap_or(first);
                let companions = self.need(first) & self.need(second) & self.need(third);
                for other in companions - Bits::single(index) {
                    if holding == self.holding(other) {
                        self.open -= holding;
                        on_pair(index, other);
                        break;
                    } else if holding.is_within(self.holding(other)) {
                        dominated.numbers |= Bits::single(index);
                        dominated.by[index] = other as u8;
                    }
                }
            }
            if self.open == before {
                return dominated;
            }
        }
    }

    /// If one number of a need of two is in no other need, Creator takes the other, and Breaker's forced
    /// reply blocks nothing else. Keeps the winner, but not the distance.
    #[inline(always)]
    pub(super) fn find_free_threat(&self) -> Option<[usize; 2]> {
        for need in self.of_size(2) {
            let [a, b] = ends(need);
            for [taken, reply] in [[a, b], [b, a]] {
                if self.holding(reply).len() == 1 {
                    return Some([taken, reply]);
                }
            }
        }
        None
    }
}
