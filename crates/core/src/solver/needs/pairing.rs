//! Disjoint pairs, with one inside every need. Breaker answers each number with its partner, and so
//! wins, whatever the horizon.

use super::interface::Needs;
use super::packed::Packed;
use crate::bits::Bits;
use crate::solver::processor::with_cpu_features;
use crate::task::with_stack;

/// How many pairs a search may try. Most pairings are found at once, or not at all.
const ATTEMPTS: u32 = 100;
/// How many pairs of one need are weighed: all those of a need of seven.
const MOST_CANDIDATES: usize = 21;

/// The pairs that might settle one need. Each is a word, `merit 16 | a 8 | b 8`, so the greatest is the best.
#[derive(Default)]
struct Candidates {
    words: [u32; MOST_CANDIDATES],
    count: usize,
}

impl Candidates {
    #[inline(always)]
    fn has_room(&self) -> bool {
        self.count < MOST_CANDIDATES
    }

    #[inline(always)]
    fn add(&mut self, merit: u32, [a, b]: [usize; 2]) {
        self.words[self.count] = merit << 16 | (a << 8 | b) as u32;
        self.count += 1;
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<[usize; 2]> {
        let best = (0..self.count).max_by_key(|&place| self.words[place])?;
        let [b, a, ..] = self.words[best].to_le_bytes();
        self.count -= 1;
        self.words[best] = self.words[self.count];
        Some([a.into(), b.into()])
    }
}

impl<const W: usize, const E: usize, const S: usize> Packed<'_, W, E, S> {
    #[inline(always)]
    pub(super) fn try_pairing(&self, steps: &mut u64, mut on_pair: impl FnMut(usize, usize)) -> bool {
        // With more than five needs for each pair, the search almost never succeeds.
        if 2 * self.count() > 5 * self.free.len() {
            return false;
        }
        let mut attempts = ATTEMPTS;
        let mut pairs = Vec::new();
        let found = self.pair_up(&mut attempts, &mut pairs);
        *steps += u64::from(ATTEMPTS - attempts) * (3 * E + W) as u64;
        for [a, b] in pairs {
            on_pair(a, b);
        }
        found
    }

    /// Tries each pair in the shortest need, and then pairs up the other needs. `pairs` is added to only on success.
    fn pair_up(&self, attempts: &mut u32, pairs: &mut Vec<[usize; 2]>) -> bool {
        with_cpu_features(
            #[inline(always)]
            || {
                let Some(shortest) = (2..=S).find_map(|size| self.sized(size).first()) else {
                    // Room for the pairs that are pushed on the way back up.
                    pairs.reserve(32);
                    return true;
                };
                let mut candidates = self.candidates(self.need(shortest));
                while *attempts > 0
                    && let Some(pair) = candidates.take_best()
                {
                    *attempts -= 1;
                    let rest = self.paired(pair);
                    if with_stack(|| rest.pair_up(attempts, pairs)) {
                        pairs.push(pair);
                        return true;
                    }
                }
                false
            },
        )
    }

    #[inline(always)]
    fn candidates(&self, need: Bits<W>) -> Candidates {
        let mut candidates = Candidates::default();
        let mut others = need;
        for a in need {
            others -= Bits::single(a);
            for b in others {
                let both = self.holding(a) & self.holding(b);
                let just_one = (self.holding(a) | self.holding(b)) - both;
                let spoils_a_need = just_one.meets(self.sized(2));
                if !spoils_a_need && candidates.has_room() {
                    candidates.add(self.merit(both, just_one), [a, b]);
                }
            }
        }
        candidates
    }

    /// A pair settles the needs that hold it. Its numbers are of no use to other pairs, just as if Creator had
    /// taken them.
    #[inline(always)]
    fn paired(&self, [a, b]: [usize; 2]) -> Self {
        let mut rest = *self;
        rest.open -= self.holding(a) & self.holding(b);
        rest.claimed(a).claimed(b)
    }

    /// A pair is good if it settles many needs, and uses up numbers of few others.
    #[inline(always)]
    fn merit(&self, both: Bits<E>, just_one: Bits<E>) -> u32 {
        let weight = |slots: Bits<E>| {
            (slots.len() + 2 * (slots & self.sized(3)).len() + (slots & self.sized(4)).len()) as u32
        };
        // The constant keeps it positive.
        (1 << 14) + 3 * weight(both) - weight(just_one)
    }
}
