//! Remembers solved positions by a 128-bit hash of their needs.

use std::collections::HashMap;

use crate::bits::Bits;

pub type Key = (u64, u64);

const MOST_ENTRIES: usize = 1 << 20;

#[derive(Default)]
pub struct Table(HashMap<Key, super::search::Found<4>>);

/// A sum, so that the order of the needs does not matter.
pub fn key<const W: usize>(needs: &[Bits<W>], horizon: u8) -> Key {
    let mix = |hash: u64, word: &u64| {
        let hash = (hash ^ word).wrapping_mul(0xff51_afd7_ed55_8ccd);
        let hash = (hash ^ hash >> 32).wrapping_mul(0xc4ce_b9fe_1a85_ec53);
        hash ^ hash >> 32
    };
    needs.iter().map(|need| need.0.iter().fold(0, mix)).fold((horizon.into(), 0), |(a, b): Key, hash| {
        (a.wrapping_add(hash), b.wrapping_add((hash >> 32) * (hash & 0xffff_ffff)))
    })
}

impl Table {
    pub fn get<const W: usize>(&self, key: Key) -> Option<super::search::Found<W>> {
        self.0.get(&key).map(|found| found.resize())
    }

    pub fn insert<const W: usize>(&mut self, key: Key, found: super::search::Found<W>) {
        if self.0.len() == MOST_ENTRIES {
            self.0.clear();
        }
        self.0.insert(key, found.resize());
    }
}
