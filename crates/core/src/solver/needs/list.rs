//! Needs as a plain list, for any board.

use super::count::{FULL_DANGER, Weights};
use super::forms::LARGEST;
use super::interface::{Forced, Needs};
use super::packed::{Incidence, Packed};
use super::per_number::PerNumber;
use crate::bits::Bits;
use crate::sequence::{Number, Player, Position, Sequence};
use crate::solver::processor::with_cpu_features;

#[derive(Clone)]
pub struct List<const W: usize>(pub Vec<Bits<W>>);

impl<const W: usize> List<W> {
    /// Creator's needs.
    pub fn of(position: &Position) -> Self {
        Self::of_side(position, Player::Creator)
    }

    /// The needs of either side. One that does not build has none.
    pub fn of_side(position: &Position, side: Player) -> Self {
        debug_assert!(position.rules().n() <= Bits::<W>::CAPACITY, "the board must fit the sets");
        let free = position.free();
        let need = |sequence: Sequence| {
            sequence.numbers().filter(|&number| free.contains(number)).map(Number::index).collect()
        };
        Self(position.sequences_open_to(side).map(need).collect())
    }
}

impl<const W: usize> Needs<W> for List<W> {
    const REPACK_AT: usize = LARGEST.most_needs();

    #[inline(always)]
    fn count(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn node_cost(&self) -> u64 {
        (self.0.len() * (2 + W)) as u64 + 20
    }

    #[inline(always)]
    fn move_cost(&self) -> u64 {
        self.0.len() as u64 / 4
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = Bits<W>> + Clone {
        self.0.iter().copied()
    }

    #[inline(always)]
    fn of_size(&self, size: usize) -> impl Iterator<Item = Bits<W>> + Clone {
        self.iter().filter(move |need| need.len() == size)
    }

    #[inline(always)]
    fn numbers(&self) -> Bits<W> {
        self.iter().fold(Bits::EMPTY, |all, need| all | need)
    }

    #[inline(always)]
    fn claimed(&self, index: usize) -> Self {
        let taken = Bits::single(index);
        Self(self.iter().map(|need| need - taken).collect())
    }

    #[inline(always)]
    fn blocked(&self, index: usize) -> Self {
        let mut open = Vec::with_capacity(self.0.len());
        open.extend(self.iter().filter(|need| !need.contains(index)));
        Self(open)
    }

    #[inline(always)]
    fn blocked_by(&self, numbers: Bits<W>) -> Self {
        Self(self.iter().filter(|need| !need.meets(numbers)).collect())
    }

    #[inline(always)]
    fn weight(&self, weights: &Weights) -> u32 {
        self.iter().map(|need| weights[need.len()]).sum()
    }

    #[inline(always)]
    fn drop_longer_than(&mut self, size: usize) {
        self.0.retain(|need| need.len() <= size);
    }

    #[inline(always)]
    fn danger(&self) -> u32 {
        self.iter().map(|need| FULL_DANGER >> need.len()).sum()
    }

    #[inline(always)]
    fn danger_through(&self, index: usize) -> u32 {
        self.iter().filter(|need| need.contains(index)).map(|need| FULL_DANGER >> need.len()).sum()
    }

    #[inline(always)]
    fn weigh(&self, weights: &Weights) -> PerNumber<u32, W> {
        let mut sums = PerNumber::filled(0);
        for need in self.iter() {
            let weight = weights[need.len()];
            for index in need {
                sums[index] += weight;
            }
        }
        sums
    }

    #[inline(always)]
    fn forced_win(&self, threats: usize, steps: &mut u64) -> Option<Forced<W>> {
        // Every threat is made from a need of two.
        self.of_size(2).next()?;
        self.forced_win_among_shortest(threats, steps)
    }
}

impl<const W: usize> List<W> {
    /// Looks for a forced win among the shortest needs only, since a win with some of the needs is a win with all.
    /// Packed needs take up to 32 KB, which must stay out of the frames that every move adds to the stack.
    #[inline(never)]
    fn forced_win_among_shortest(&self, threats: usize, steps: &mut u64) -> Option<Forced<W>> {
        *steps += (self.count() + Self::REPACK_AT) as u64;
        with_cpu_features(
            #[inline(always)]
            || {
                let shortest = (2..=4).flat_map(|size| self.of_size(size)).take(Self::REPACK_AT);
                Packed::<W, { LARGEST.words }, 7>::new(&mut Incidence::empty(), shortest)
                    .forced_win(threats, steps)
            },
        )
    }
}
