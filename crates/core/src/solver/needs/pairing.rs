//! Disjoint pairs, with one inside every need. Breaker answers each number with its partner, and so
//! wins, whatever the horizon.
//!
//! Most pairings are found by always choosing the pair that looks best, or very nearly so. The search therefore has some
//! *slack*, and spends it whenever it tries a pair that looks worse than the best.

use super::interface::{Needs, ends};
use super::packed::Packed;
use super::per_number::PerNumber;
use crate::bits::Bits;
use crate::solver::processor::with_cpu_features;
use crate::task::with_stack;

/// The slack that pays inside a search.
const LITTLE_SLACK: i32 = 8;
/// What each earlier try in the same need takes from the slack.
const SLACK_FOR_A_RETRY: i32 = 2;
/// For how many needs a search may choose a pair, in all its branches together.
const MOST_CHOICES: u32 = 100;
/// How many pairs of one need may be tried: all those of a need of three.
const PAIRS_TRIED: usize = 3;
/// How many numbers of one need are considered.
const MOST_MEMBERS: usize = 7;

/// Two numbers that might be paired. It is one word, `merit | a 8 | b 8`, so the greatest is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(i32);

impl Candidate {
    #[inline(always)]
    fn new(merit: i32, a: usize, b: usize) -> Self {
        Self(merit << 16 | (a << 8 | b) as i32)
    }

    #[inline(always)]
    fn merit(self) -> i32 {
        self.0 >> 16
    }

    #[inline(always)]
    fn pair(self) -> [usize; 2] {
        let [b, a, ..] = self.0.to_le_bytes();
        [a.into(), b.into()]
    }
}

/// The state of one search for a pairing.
struct PairSearch<const W: usize> {
    choices_left: u32,
    /// How many numbers and pairs have been weighed.
    weighed: usize,
    pairs_made: usize,
    /// The partner that each number was last given.
    partners: PerNumber<u8, W>,
}

impl<const W: usize, const E: usize, const S: usize> Packed<'_, W, E, S> {
    /// For a search, where a pairing that is missed only costs some more moves.
    #[inline(always)]
    pub(super) fn try_pairing_quickly(&self, steps: &mut u64, on_pair: impl FnMut(usize, usize)) -> bool {
        self.try_pairing(LITTLE_SLACK, steps, on_pair)
    }

    /// For a proof or a reason, which is shorter for every pairing that is found. Endless slack comes second, since it
    /// may spend all the choices on one wrong start.
    #[inline(always)]
    pub(super) fn try_pairing_thoroughly(
        &self,
        steps: &mut u64,
        mut on_pair: impl FnMut(usize, usize),
    ) -> bool {
        [LITTLE_SLACK, i32::MAX].into_iter().any(|slack| self.try_pairing(slack, steps, &mut on_pair))
    }

    /// There must be no threat.
    #[inline(always)]
    fn try_pairing(&self, slack: i32, steps: &mut u64, mut on_pair: impl FnMut(usize, usize)) -> bool {
        // With more than 3.3 needs for each number, the search almost never succeeds.
        if 10 * self.count() > 33 * self.free.len() {
            return false;
        }
        let mut search = PairSearch {
            choices_left: MOST_CHOICES,
            weighed: 0,
            pairs_made: 0,
            partners: PerNumber::filled(0),
        };
        let unpaired = self.pair_up(&mut search, slack);
        // Each pair copies the needs, which takes four steps for every 16 words.
        *steps += (search.weighed * (E + W) / 5 + search.pairs_made * (E * S / 16) * 4) as u64 + 3;
        let Some(unpaired) = unpaired else { return false };
        let mut paired = self.free - unpaired;
        while let Some(a) = paired.first() {
            let b = search.partners[a].into();
            on_pair(a, b);
            paired -= Bits::pair(a, b);
        }
        true
    }

    /// Chooses a pair for the shortest need, again and again. It gives the numbers that are left over, if it succeeds.
    fn pair_up(mut self, search: &mut PairSearch<W>, mut slack: i32) -> Option<Bits<W>> {
        with_cpu_features(
            #[inline(always)]
            || {
                loop {
                    self.pair_needs_of_two(search)?;
                    let Some(shortest) = self.shortest(3) else { return Some(self.free) };
                    search.choices_left = search.choices_left.checked_sub(1)?;
                    let [best, others @ ..] = self.best_candidates(self.need(shortest), search);
                    let (mut chosen, slack_at_start) = (best, slack);
                    // Only a choice that may be taken back needs a frame of its own.
                    for (retries, other) in (1..).zip(others) {
                        let cost = best.merit() - other.merit() + retries * SLACK_FOR_A_RETRY;
                        if cost > slack_at_start {
                            break;
                        }
                        let rest = self.paired(chosen.pair(), search);
                        if let Some(unpaired) = with_stack(|| rest.pair_up(search, slack)) {
                            return Some(unpaired);
                        }
                        (chosen, slack) = (other, slack_at_start - cost);
                    }
                    self = self.paired(chosen.pair(), search);
                }
            },
        )
    }

    /// A need of two can only be its own pair. `None` if two of them share just one number.
    #[inline(always)]
    fn pair_needs_of_two(&mut self, search: &mut PairSearch<W>) -> Option<()> {
        while let Some(slot) = self.sized(2).first() {
            search.weighed += 2;
            let [a, b] = ends(self.need(slot));
            let just_one = (self.holding(a) | self.holding(b)) - (self.holding(a) & self.holding(b));
            if just_one.meets(self.sized(2)) {
                return None;
            }
            *self = self.paired([a, b], search);
        }
        Some(())
    }

    /// The best pairs in a need of three or more, the best first. A pair is good if it settles many needs, and uses up
    /// numbers of few others.
    #[inline(always)]
    fn best_candidates(&self, need: Bits<W>, search: &mut PairSearch<W>) -> [Candidate; PAIRS_TRIED] {
        let mut best = [Candidate(i32::MIN); PAIRS_TRIED];
        let mut members = [(0, Bits::EMPTY, 0); MOST_MEMBERS];
        search.weighed += 4;
        for (place, a) in need.into_iter().enumerate().take(MOST_MEMBERS) {
            let with_a = self.holding(a);
            let urgency_of_a = self.urgency(with_a);
            for &(b, with_b, urgency_of_b) in &members[..place] {
                let merit = 4 * self.urgency(with_a & with_b) - urgency_of_a - urgency_of_b;
                let mut candidate = Candidate::new(merit, a, b);
                for kept in &mut best {
                    (*kept, candidate) = (candidate.max(*kept), candidate.min(*kept));
                }
            }
            members[place] = (a, with_a, urgency_of_a);
            search.weighed += place + 1;
        }
        best
    }

    /// How much some needs want a pair. The shorter a need is, the fewer chances it has left.
    #[inline(always)]
    fn urgency(&self, slots: Bits<E>) -> i32 {
        (2 * slots.len() + 7 * (slots & self.sized(3)).len() + 3 * (slots & self.sized(4)).len()) as i32
    }

    /// A pair settles the needs that hold it. Its numbers are of no use to other pairs, just as if Creator had
    /// taken them.
    #[inline(always)]
    fn paired(&self, [a, b]: [usize; 2], search: &mut PairSearch<W>) -> Self {
        search.pairs_made += 1;
        search.partners[a] = b as u8;
        search.partners[b] = a as u8;
        let mut rest = self.shortened(self.holding(a) | self.holding(b), Bits::pair(a, b));
        rest.open -= self.holding(a) & self.holding(b);
        rest
    }
}
