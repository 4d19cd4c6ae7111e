//! Beck's count, which is that of Erdős and Selfridge for q numbers a turn.

use super::needs::{Needs, Weights};
use crate::bits::Bits;

/// The danger of a finished sequence. It leaves room in 32 bits for the sum over the largest board.
const FULL: u32 = 1 << 18;

/// A need of j numbers has a danger of 1/(q + 1)^j. Each is rounded up, so the count never claims too much. It is sound
/// for the winner and the distance.
pub struct BeckCount {
    q: u32,
    weights: Weights,
}

impl BeckCount {
    pub fn new(q: u8) -> Self {
        let q = u32::from(q);
        Self { q, weights: std::array::from_fn(|size| FULL.div_ceil((q + 1).saturating_pow(size as u32))) }
    }

    #[inline(always)]
    fn total<const W: usize>(&self, needs: &impl Needs<W>) -> u32 {
        needs.weight(&self.weights)
    }

    /// Whether Breaker wins with Creator to move. There must be no threat.
    #[inline(always)]
    pub fn is_small<const W: usize>(&self, needs: &impl Needs<W>) -> bool {
        u64::from(self.total(needs)) * u64::from(self.q + 1) < FULL.into()
    }

    /// The numbers after which Breaker wins by the count, if Creator takes one. There must be no threat.
    #[inline(always)]
    pub fn weak_moves<const W: usize>(&self, needs: &impl Needs<W>) -> Bits<W> {
        let total = self.total(needs);
        if total >= FULL {
            return Bits::EMPTY;
        }
        let through = needs.weigh(&self.weights);
        needs.numbers().into_iter().filter(|&index| total + self.q * through[index] < FULL).collect()
    }
}
