//! Moves that Creator need not try.

use super::per_number::PerNumber;
use crate::bits::Bits;

/// The numbers that Creator need not try, each with one that is at least as good.
pub struct Dominated<const W: usize> {
    pub numbers: Bits<W>,
    /// For each of `numbers`, the number that is at least as good.
    pub by: PerNumber<u8, W>,
}

impl<const W: usize> Dominated<W> {
    #[inline(always)]
    pub fn none() -> Self {
        Self { numbers: Bits::EMPTY, by: PerNumber::filled(0) }
    }

    /// Extends a zone so that, with each dominated number, it also holds the number that was tried in its place.
    #[inline(always)]
    pub fn close(&self, mut zone: Bits<W>) -> Bits<W> {
        let mut added = zone;
        while added.meets(self.numbers) {
            let stand_ins: Bits<W> =
                (added & self.numbers).into_iter().map(|index| usize::from(self.by[index])).collect();
            added = stand_ins - zone;
            zone |= added;
        }
        zone
    }
}
