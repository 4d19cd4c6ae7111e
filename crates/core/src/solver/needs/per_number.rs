//! An array with a place for each number of a board.

/// A value for each number of a board. Taking the word modulo `W` spares a bounds check.
#[derive(Clone, Copy)]
pub struct PerNumber<T, const W: usize>([[T; 64]; W]);

impl<T: Copy, const W: usize> PerNumber<T, W> {
    #[inline(always)]
    pub fn filled(value: T) -> Self {
        Self([[value; 64]; W])
    }
}

impl<T, const W: usize> std::ops::Index<usize> for PerNumber<T, W> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.0[index / 64 % W][index % 64]
    }
}

impl<T, const W: usize> std::ops::IndexMut<usize> for PerNumber<T, W> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0[index / 64 % W][index % 64]
    }
}
