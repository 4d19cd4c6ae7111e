//! Wins in which every Creator move is a threat, so that Breaker never has a choice. Sound for the winner, and
//! for the distance if the caller limits the threats to what the horizon allows.

use super::interface::{Forced, Needs, ends};
use super::packed::Packed;
use crate::bits::Bits;
use crate::solver::processor::with_cpu_features;

/// The number of chains grows fast with their length, and this search cannot pause, so it gives up after this many
/// steps.
const MOST_STEPS: u64 = 500_000;

impl<const W: usize, const E: usize, const S: usize> Packed<'_, W, E, S> {
    #[inline(always)]
    pub(super) fn find_forced_win(&self, threats: usize, steps: &mut u64) -> Option<Forced<W>> {
        let twos = self.sized(2);
        if twos.is_empty() {
            return None;
        }
        let give_up_at = *steps + MOST_STEPS;
        self.double_threat(twos).or_else(|| self.chain(twos, threats, steps, give_up_at))
    }

    /// Finds a double threat: a need of two in `slots`, and another need of two that shares just one number with it.
    #[inline(always)]
    fn double_threat(&self, slots: Bits<E>) -> Option<Forced<W>> {
        for slot in slots {
            let [a, b] = ends(self.need(slot));
            let with_a = self.holding(a);
            let with_b = self.holding(b);
            let with_just_one = (with_a | with_b) - (with_a & with_b);
            if let Some(other) = (self.sized(2) & with_just_one).first() {
                return Some(Forced {
                    first: if with_a.contains(other) { a } else { b },
                    zone: self.need(slot) | self.need(other),
                });
            }
        }
        None
    }

    /// Threatens with one of these needs of two, and goes on only with needs that this shortened to two.
    fn chain(&self, slots: Bits<E>, threats: usize, steps: &mut u64, give_up_at: u64) -> Option<Forced<W>> {
        if threats == 0 || *steps >= give_up_at {
            return None;
        }
        with_cpu_features(
            #[inline(always)]
            || {
                for slot in slots {
                    let need = self.need(slot);
                    let [a, b] = ends(need);
                    for [taken, reply] in [[a, b], [b, a]] {
                        let shortened = (self.sized(3) & self.holding(taken)) - self.holding(reply);
                        if shortened.is_empty() {
                            continue;
                        }
                        *steps += (E + W) as u64;
                        let next = self.claimed(taken).blocked(reply);
                        if let Some(rest) = next
                            .double_threat(shortened)
                            .or_else(|| next.chain(shortened, threats - 1, steps, give_up_at))
                        {
                            return Some(Forced { first: taken, zone: rest.zone | need });
                        }
                    }
                }
                None
            },
        )
    }
}
