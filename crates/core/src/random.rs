//! The one source of chance. Seeded links depend on every detail here, so a test pins it.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// PCG32, giving the same values natively and in wasm.
///
/// ```
/// use turnwise_core::random::Random;
///
/// let throw = |seed| Random::new(seed, 0).below(6) + 1;
/// assert_eq!(throw(2003), throw(2003));
/// ```
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// Each `stream` of a seed is a sequence of its own.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A uniform value in `0..bound`, by Lemire's multiply-and-reject method. A bound of 0 gives 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            // Only the lowest 2³² mod `bound` would bias the result. The first test nearly always spares the division.
            let is_fair = low >= bound || low >= bound.wrapping_neg() % bound;
            if is_fair {
                return (product >> 32) as u32;
            }
        }
    }

    /// Puts the items in a uniformly random order, by the Fisher–Yates method.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// One of the items, each as likely as another. `None` if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_pcg_reference_stream() {
        let mut random = Random::new(42, 54);
        let reference: [u64; 3] = [0xa15c02b7, 0x7b47f409, 0xba1d3330];
        assert_eq!(reference.map(|_| random.below(1000)), reference.map(|word| ((word * 1000) >> 32) as u32));
    }

    #[test]
    fn a_seeded_shuffle_never_changes() {
        let mut items = [1, 2, 3, 4];
        Random::new(42, 54).shuffle(&mut items);
        assert_eq!(items, [1, 4, 2, 3]);
    }
}
