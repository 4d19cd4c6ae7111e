//! Weighing needs by their size.

use crate::sequence::{K_RANGE, Player};

/// No need has more numbers than this.
pub const LONGEST_NEED: usize = *K_RANGE.end();

/// The Erdős–Selfridge danger of a finished sequence. Each missing number halves it.
pub const FULL_DANGER: u32 = 1 << LONGEST_NEED;

/// Erdős and Selfridge: by always taking the number with the most danger through it, Breaker keeps the danger
/// from growing over a round. Creator's move can double it, and a finished sequence alone makes it whole. Sound
/// for the winner and the distance.
#[inline(always)]
pub fn breaker_wins_by_count(danger: u32, to_move: Player) -> bool {
    match to_move {
        Player::Creator => danger < FULL_DANGER / 2,
        Player::Breaker => danger < FULL_DANGER,
    }
}

/// A weight for each size of need.
pub type Weights = [u32; LONGEST_NEED + 1];

/// Weights that start at `at_two` for needs of two numbers, and are divided by `tenths`/10 for each further number.
pub const fn falling(at_two: u32, tenths: u32) -> Weights {
    let mut weights = [at_two; LONGEST_NEED + 1];
    let mut size = 3;
    while size <= LONGEST_NEED {
        weights[size] = (weights[size - 1] * 10).div_ceil(tenths);
        size += 1;
    }
    weights
}
