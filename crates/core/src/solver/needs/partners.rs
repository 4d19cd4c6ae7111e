//! A defence like a pairing, for a side that takes q numbers a turn.
//!
//! Each number gets at most q partners, so that every need holds two that are partners. Whichever number the builder
//! takes, the other side takes all of its partners, and so no need is ever met.

use super::count::LONGEST_NEED;
use super::interface::{Needs, ends};
use super::packed::Packed;
use super::per_number::PerNumber;
use crate::bits::Bits;

/// How much each need that a pair settles counts for it.
const MERIT_OF_A_NEED: i32 = 240;
/// How much each of a number's needs counts against it, by how many more partners it may have.
const STRAIN_BY_ROOM: [i32; 10] = [0, 60, 30, 20, 15, 12, 10, 9, 8, 7];

impl<const W: usize, const E: usize, const S: usize> Packed<'_, W, E, S> {
    /// Chooses greedily, always for the need with the least choice.
    #[inline(always)]
    pub(super) fn try_partners(
        &self,
        q: usize,
        steps: &mut u64,
        mut on_pair: impl FnMut(usize, usize),
    ) -> bool {
        // With more than five needs for every two pairs that there is room for, it almost never succeeds.
        if 4 * self.count() > 5 * q * self.free.len() {
            return false;
        }
        let mut room: PerNumber<i32, W> = PerNumber::filled(q as i32);
        let mut rest = *self;
        while let Some(slot) = rest.shortest(1) {
            *steps += (2 * E + W) as u64;
            let Some([a, b]) = rest.best_partners(rest.need(slot), &room) else { return false };
            on_pair(a, b);
            rest.open -= rest.holding(a) & rest.holding(b);
            for index in [a, b] {
                room[index] -= 1;
                if rest.holding(index).meets(rest.sized(1)) {
                    return false;
                }
                // A number with no room is of no use to the other needs, just as if the builder had taken it.
                if room[index] == 0 {
                    rest = rest.claimed(index);
                }
            }
        }
        true
    }

    /// A pair is good if it settles many needs, and its numbers have much room for the few needs that they are in.
    #[inline(always)]
    fn best_partners(&self, need: Bits<W>, room: &PerNumber<i32, W>) -> Option<[usize; 2]> {
        if need.len() == 2 {
            return Some(ends(need));
        }
        let mut strains = [0; LONGEST_NEED];
        let mut best = (i32::MIN, None);
        for (place, a) in need.into_iter().enumerate() {
            strains[place] = self.holding(a).len() as i32 * STRAIN_BY_ROOM[room[a] as usize];
            for (strain, b) in strains[..place].iter().zip(need) {
                let settled = (self.holding(a) & self.holding(b)).len() as i32;
                let merit = settled * MERIT_OF_A_NEED - strains[place] - strain;
                if merit > best.0 {
                    best = (merit, Some([a, b]));
                }
            }
        }
        best.1
    }
}
