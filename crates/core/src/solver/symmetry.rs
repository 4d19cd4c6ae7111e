//! Relabellings of the board that keep a position as it is. Moves that one maps to each other have the
//! same winner and the same distance.

use num_integer::Integer;

use crate::bits::Bits;
use crate::sequence::{Board, PLAYERS, Position};

/// Sends index i to `factor`·i + `shift`, modulo n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// The multiplier, which shares no divisor with n. It is n - 1 for a mirror image.
    pub factor: u8,
    /// Where index 0 goes.
    pub shift: u8,
    n: u16,
}

impl Symmetry {
    /// Where it sends an index, counting from 0.
    pub fn apply(self, index: usize) -> usize {
        (usize::from(self.factor) * index + usize::from(self.shift)) % usize::from(self.n)
    }

    /// Where it sends a set of indices.
    pub fn image<const W: usize>(self, set: Bits<W>) -> Bits<W> {
        set.into_iter().map(|index| self.apply(index)).collect()
    }

    /// Every symmetry of an empty board, the identity first: a line has its mirror image, and a
    /// circle has every turn and every stretch that is one to one.
    pub fn of_board(n: usize, board: Board) -> impl Iterator<Item = Self> {
        let allowed = move |factor: usize, shift: usize| match board {
            Board::Line => (factor, shift) == (1, 0) || (factor, shift) == (n - 1, n - 1),
            Board::Wrap => true,
        };
        (1..n).filter(move |factor| factor.gcd(&n) == 1).flat_map(move |factor| {
            let shifts = (0..n).filter(move |&shift| allowed(factor, shift));
            shifts.map(move |shift| Self { factor: factor as u8, shift: shift as u8, n: n as u16 })
        })
    }

    /// The symmetries that keep this position as it is, except the identity.
    pub fn of(position: &Position) -> Vec<Self> {
        let keeps_set =
            |symmetry: Self, set: Bits<4>| set.into_iter().all(|index| set.contains(symmetry.apply(index)));
        let keeps = |&symmetry: &Self| {
            PLAYERS.into_iter().all(|player| keeps_set(symmetry, position.owned_by(player).0))
        };
        Self::of_board(position.rules().n(), position.rules().board()).skip(1).filter(keeps).collect()
    }
}

/// The symmetries that still hold once one side has taken all of these numbers.
#[inline(always)]
pub fn keeping<const W: usize>(symmetries: &[Symmetry], taken: Bits<W>) -> Vec<Symmetry> {
    if symmetries.is_empty() {
        return Vec::new();
    }
    symmetries.iter().copied().filter(|symmetry| symmetry.image(taken) == taken).collect()
}

/// Where these symmetries send an index, counting from 0.
pub fn images<const W: usize>(symmetries: &[Symmetry], index: usize) -> Bits<W> {
    symmetries.iter().map(|symmetry| symmetry.apply(index)).collect()
}
