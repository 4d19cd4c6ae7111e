//! The search sees a position only as its *needs*: for each open sequence, the numbers that Creator
//! still lacks.

use crate::bits::Bits;
use crate::sequence::{Number, Position};

/// The Erdős–Selfridge danger of a finished sequence. Each missing number halves it.
pub const WHOLE: u32 = 1 << 16;

#[inline(always)]
pub fn danger<const W: usize>(need: Bits<W>) -> u32 {
    WHOLE >> need.len()
}

pub fn needs_of<const W: usize>(position: &Position) -> Vec<Bits<W>> {
    position
        .open_sequences()
        .map(|sequence| position.missing(sequence).map(Number::index).collect())
        .collect()
}

/// For each number, the danger of the needs that hold it: what Creator adds by taking it, and
/// Breaker removes.
pub fn weights<const W: usize>(needs: &[Bits<W>]) -> [u32; 256] {
    let mut weights = [0; 256];
    for &need in needs {
        need.into_iter().for_each(|index| weights[index] += danger(need));
    }
    weights
}
