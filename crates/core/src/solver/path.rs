//! What a node of the search inherits from the moves that led to it.

use super::symmetry::Symmetry;
use super::transpositions::mix;
use crate::bits::Bits;
use crate::sequence::Player;

/// A horizon that no game reaches.
pub const ENDLESS: u8 = u8::MAX;

/// What is left of a horizon once the builder has taken a number.
#[inline(always)]
pub fn after_a_claim(horizon: u8) -> u8 {
    debug_assert!(horizon > 0, "no move is made past the horizon");
    if horizon == ENDLESS { ENDLESS } else { horizon - 1 }
}

/// How a node was reached.
#[derive(Clone, Copy)]
pub struct Path<'a> {
    /// How many more numbers Creator may claim.
    pub horizon: u8,
    /// How many numbers Breaker takes a turn.
    pub blocks: u8,
    /// Creator's numbers. They are kept only for the searches that use known wins.
    pub owned: &'a Bits<4>,
    /// How many moves have been made since the root.
    pub ply: u8,
    /// A hash of the moves since the root, so that threads can tell each other where they are.
    pub hash: u64,
    /// The relabellings that keep the position as it is.
    pub symmetries: &'a [Symmetry],
}

impl<'a> Path<'a> {
    pub fn root(horizon: u8, symmetries: &'a [Symmetry]) -> Self {
        Self { horizon, blocks: 1, owned: &Bits::EMPTY, ply: 0, hash: 0, symmetries }
    }

    /// Whether only the winner matters, and not the distance.
    #[inline(always)]
    pub fn is_endless(&self) -> bool {
        self.horizon == ENDLESS
    }

    #[inline(always)]
    pub fn horizon_after(&self, mover: Player) -> u8 {
        if mover == Player::Creator { after_a_claim(self.horizon) } else { self.horizon }
    }

    pub fn hash_after(&self, index: usize) -> u64 {
        Self::hash_with(self.hash, index)
    }

    pub fn hash_with(hash: u64, index: usize) -> u64 {
        // The top bit is kept clear, so that the next sum cannot overflow.
        mix(hash + 1 + index as u64) >> 1
    }
}
