//! Creator's wins, by the numbers that Creator owns.
//!
//! A win holds wherever Creator has the same numbers and its zone is free, whatever Breaker has taken. Against several
//! numbers a turn, and on the long lines of a hunt, there are very many such positions. Each has other needs, so the table
//! would not find it.

use std::collections::{HashMap, VecDeque};

use crate::bits::Bits;

/// A longer list takes more time to go through than it saves.
const MOST_FOR_ONE_SET: usize = 1024;

/// Wins with their zones. `T` says how each is won.
pub struct KnownWins<const W: usize, T> {
    /// By Creator's numbers and the horizon, with the latest first.
    lists: HashMap<(Bits<W>, u8), VecDeque<(Bits<W>, T)>>,
    count: usize,
}

impl<const W: usize, T> Default for KnownWins<W, T> {
    fn default() -> Self {
        Self { lists: HashMap::new(), count: 0 }
    }
}

impl<const W: usize, T: Copy> KnownWins<W, T> {
    /// The most bytes that one win can take, which is with a list of its own.
    const BYTES_FOR_A_WIN: usize =
        4 * size_of::<(Bits<W>, T)>() + 2 * size_of::<((Bits<W>, u8), VecDeque<T>)>();

    /// The most memory that it can be taking.
    pub fn bytes(&self) -> usize {
        self.count * Self::BYTES_FOR_A_WIN
    }

    /// A win whose zone lies within `free`.
    pub fn find(&self, owned: Bits<W>, horizon: u8, free: Bits<W>, steps: &mut u64) -> Option<(Bits<W>, T)> {
        let list = self.lists.get(&(owned, horizon))?;
        let place = list.iter().position(|(zone, _)| zone.is_within(free));
        *steps += (place.unwrap_or(list.len()) * W / 16) as u64;
        place.map(|place| list[place])
    }

    /// Starts afresh whenever it might take more than `most_bytes`.
    pub fn add(&mut self, owned: Bits<W>, horizon: u8, win: (Bits<W>, T), most_bytes: usize) {
        if self.bytes() + Self::BYTES_FOR_A_WIN > most_bytes {
            *self = Self::default();
        }
        let list = self.lists.entry((owned, horizon)).or_default();
        list.push_front(win);
        if list.len() > MOST_FOR_ONE_SET {
            list.pop_back();
        } else {
            self.count += 1;
        }
    }
}
