//! How a search stops and goes on. At the end of a slice it unwinds, and each node leaves its [`NodeProgress`] on a
//! [`Trail`]. The next slice follows the trail straight back down, so a search can stop before any move and lose
//! nothing.

use super::defence::Defence;
use super::found::Found;
use crate::bits::Bits;

/// What a slice is to do.
#[derive(Clone, Copy)]
pub struct Slice {
    /// How many moves Creator tries at each node. Narrow passes find most wins far sooner.
    pub breadth: u8,
    /// The steps of new work, after the way back down.
    pub steps: u64,
    /// What is left of the allowance. This ends the slice even on the way down.
    pub most_steps: u64,
}

/// What one thread, or all of them, did in a slice.
pub struct SliceProgress<const W: usize> {
    /// The result, if the pass has ended.
    pub found: Option<Found<W>>,
    pub steps: u64,
    pub stored: usize,
}

/// The slice ended before the result was known.
pub struct Paused;

pub type SliceResult<const W: usize> = Result<Found<W>, Paused>;

/// How far a node has got through its moves.
#[derive(Clone, Copy)]
pub struct NodeProgress<const W: usize> {
    /// The moves that no refutation so far answers.
    pub untried: Bits<W>,
    /// How many moves have been searched.
    pub tried: usize,
    /// The zones of the refutations so far, together.
    pub zone: Bits<W>,
    /// Whether all those refutations are certain.
    pub certain: bool,
    /// The move that was being searched when the slice ended.
    pub interrupted: Option<usize>,
}

impl<const W: usize> NodeProgress<W> {
    /// Counts a move as refuted, with every move outside the refutation's zone. Sound for the winner and the
    /// distance, since the refutation works even if the mover is given all of those at once.
    #[inline(always)]
    pub fn refute(&mut self, index: usize, refutation: &Found<W>) {
        self.tried += 1;
        self.certain &= refutation.certain;
        self.zone |= refutation.zone;
        self.untried &= refutation.zone - Bits::single(index);
    }
}

/// Where a paused search stands, with the deepest nodes first. It serves only a search of the same position, horizon and
/// breadth.
#[derive(Default)]
pub struct Trail<const W: usize> {
    /// One for each node with a choice of single numbers.
    pub moves: Vec<NodeProgress<W>>,
    /// One for each node at which Breaker takes several.
    pub turns: Vec<Defence<W>>,
}

impl<const W: usize> Trail<W> {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty() && self.turns.is_empty()
    }

    pub fn clear(&mut self) {
        self.moves.clear();
        self.turns.clear();
    }
}
