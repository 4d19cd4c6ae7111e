//! Disjoint pairs, with one inside every need. Breaker answers each number with its partner, and so
//! wins, whatever the horizon.

use super::{Needs, Packed};
use crate::bits::Bits;
use crate::solver::processor::tuned;
use crate::task::with_stack;

/// How many pairs a search may try. Most pairings are found at once, or not at all.
const ATTEMPTS: u32 = 100;

impl<const W: usize, const E: usize, const S: usize> Packed<'_, W, E, S> {
    #[inline(always)]
    pub(super) fn try_pairing(&self, steps: &mut u64, mut on_pair: impl FnMut(usize, usize)) -> bool {
        // With more than five needs for each pair, the search almost never succeeds.
        if 2 * self.count() > 5 * self.free.len() {
            return false;
        }
        let (mut attempts, mut pairs) = (ATTEMPTS, Vec::new());
        let found = self.pair_up(&mut attempts, &mut pairs);
        *steps += u64::from(ATTEMPTS - attempts) * (3 * E + W) as u64;
        for [a, b] in pairs {
            on_pair(a.into(), b.into());
        }
        found
    }

    /// A paired number is of no use to other pairs, just as if Creator had taken it.
    fn pair_up(&self, attempts: &mut u32, pairs: &mut Vec<[u8; 2]>) -> bool {
        tuned(
            #[inline(always)]
            || {
                let Some(tightest) = (2..=S).find_map(|size| self.sized(size).first()) else {
                    pairs.reserve(32);
                    return true;
                };
                let mut candidates = [0u32; 21];
                let mut count = 0;
                let mut others = self.need(tightest);
                for a in others {
                    others -= Bits::single(a);
                    for b in others {
                        let both = self.holding(a) & self.holding(b);
                        let just_one = (self.holding(a) | self.holding(b)) - both;
                        if !just_one.meets(self.sized(2)) && count < candidates.len() {
                            candidates[count] = self.merit(both, just_one) << 16 | (a << 8 | b) as u32;
                            count += 1;
                        }
                    }
                }
                while count > 0 && *attempts > 0 {
                    let best = (0..count).max_by_key(|&place| candidates[place]).unwrap_or(0);
                    let [b, a, ..] = candidates[best].to_le_bytes();
                    count -= 1;
                    candidates[best] = candidates[count];
                    *attempts -= 1;
                    let mut rest = *self;
                    rest.open -= self.holding(a.into()) & self.holding(b.into());
                    let rest = rest.claimed(a.into()).claimed(b.into());
                    if with_stack(|| rest.pair_up(attempts, pairs)) {
                        pairs.push([a, b]);
                        return true;
                    }
                }
                false
            },
        )
    }

    /// A pair is good if it settles many needs, and uses up numbers of few others.
    #[inline(always)]
    fn merit(&self, both: Bits<E>, just_one: Bits<E>) -> u32 {
        let weight = |slots: Bits<E>| {
            (slots.len() + 2 * (slots & self.sized(3)).len() + (slots & self.sized(4)).len()) as u32
        };
        (1 << 14) + 3 * weight(both) - weight(just_one)
    }
}
