//! What a search says of one position.

use crate::bits::Bits;
use crate::sequence::Player;

/// The breadth at which Creator tries every move.
pub const FULL_BREADTH: u8 = u8::MAX;

/// The result of searching a position. Numbers are indices from 0.
#[derive(Clone, Copy, Debug)]
pub struct Found<const W: usize> {
    pub winner: Player,
    /// False where Breaker held only because some of Creator's moves were not tried.
    pub certain: bool,
    /// The move that gave this result. It means something only where the winner is to move.
    pub best: Option<u8>,
    /// The winner still wins if the loser is given every free number outside it.
    pub zone: Bits<W>,
}

impl<const W: usize> Found<W> {
    #[inline(always)]
    pub fn won(winner: Player, zone: Bits<W>) -> Self {
        Self { winner, certain: true, best: None, zone }
    }

    /// A win with a zone that gives the loser nothing.
    pub fn won_just_here(winner: Player) -> Self {
        Self::won(winner, Bits::ALL)
    }

    /// The same result, with a zone that gives the loser nothing.
    pub fn just_here(self) -> Self {
        Self { zone: Bits::ALL, ..self }
    }

    /// The result for the position one move earlier, in which taking `index` leads to this one.
    #[inline(always)]
    pub fn by(self, index: usize) -> Self {
        Self { best: Some(index as u8), zone: self.zone | Bits::single(index), ..self }
    }
}
