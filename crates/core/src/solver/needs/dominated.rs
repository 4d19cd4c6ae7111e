//! Moves that Creator need not try.

use super::per_number::PerNumber;
use crate::bits::Bits;

/// The numbers that Creator need not try, each with one that is at least as good.
pub struct Dominated<const W: usize> {
    pub numbers: Bits<W>,
    /// For each of `numbers`, its stand-in.
    pub by: PerNumber<u8, W>,
}

impl<const W: usize> Dominated<W> {
    #[inline(always)]
    pub fn none() -> Self {
        Self { numbers: Bits::EMPTY, by: PerNumber::filled(0) }
    }

    /// A zone that skips a number must hold the number that stands in for it.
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
