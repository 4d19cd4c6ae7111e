//! Remembers solved positions, by a hash of their needs. So it holds for every board at once, and
//! positions that differ only in numbers that have ceased to matter share an entry.
//!
//! An entry is checked against 104 bits of hash. If the hash behaves as random, a search of 10^10 nodes
//! with 10^9 entries meets a false match with a chance under 10^-12.
//!
//! Threads share it with no lock: an entry's check word is mixed with its other words, so a half-written
//! one matches nothing. A bucket is four headers, and then a check word and a zone for each.
//!
//! ```text
//! header:  hash 40 | has a move 1 | Creator wins 1 | effort 6 | breadth 8 | move 8
//! ```

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::search::{FULL_BREADTH, Found};
use crate::bits::Bits;
use crate::sequence::Player;

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1 << 11;
const HASH_SHIFT: u32 = 24;
const HAS_MOVE: u64 = 1 << 23;
const CREATOR_WINS: u64 = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    place: u64,
    check: u64,
}

#[inline(always)]
pub fn mix(word: u64) -> u64 {
    let word = word.wrapping_mul(0xff51_afd7_ed55_8ccd);
    let word = (word ^ word >> 32).wrapping_mul(0xc4ce_b9fe_1a85_ec53);
    word ^ word >> 32
}

impl Key {
    /// Two sums, so that the order of the needs does not matter.
    #[inline(always)]
    pub fn of<const W: usize>(needs: impl Iterator<Item = Bits<W>>, horizon: u8) -> Self {
        let (mut check, mut place) = (0u64, u64::from(horizon));
        for need in needs {
            let hash = need.0.iter().fold(0, |hash, &word| mix(hash ^ word));
            check = check.wrapping_add(hash);
            place = place.wrapping_add((hash >> 32) * (hash & 0xffff_ffff));
        }
        Self { place: mix(place) >> HASH_SHIFT, check }
    }
}

#[derive(Default)]
pub struct Table<const W: usize> {
    words: Vec<AtomicU64>,
    bucket_mask: usize,
    stored: usize,
    refused: bool,
}

impl<const W: usize> Table<W> {
    const BUCKET: usize = WAYS * (2 + W);

    pub fn bytes(&self) -> usize {
        self.words.len() * 8
    }

    /// Counts new entries, and doubles while the table is half full and `limit` bytes allow. Where
    /// memory is refused, it goes on at its present size.
    pub fn make_room(&mut self, newly_stored: usize, limit: usize) {
        if self.words.is_empty() {
            self.words.resize_with(FIRST_BUCKETS * Self::BUCKET, AtomicU64::default);
            self.bucket_mask = FIRST_BUCKETS - 1;
        }
        self.stored = self.stored.saturating_add(newly_stored);
        while self.stored > (self.bucket_mask + 1) * WAYS / 2 && self.bytes() <= limit / 2 && !self.refused {
            self.refused = self.words.try_reserve_exact(self.words.len()).is_err();
            if !self.refused {
                self.double();
            }
        }
    }

    fn double(&mut self) {
        let (old_length, new_bit) = (self.words.len(), self.bucket_mask + 1);
        self.words.resize_with(2 * old_length, AtomicU64::default);
        let (lower, upper) = self.words.split_at_mut(old_length);
        for (old, new) in lower.chunks_exact_mut(Self::BUCKET).zip(upper.chunks_exact_mut(Self::BUCKET)) {
            for way in 0..WAYS {
                if (*old[way].get_mut() >> HASH_SHIFT) as usize & new_bit != 0 {
                    std::mem::swap(&mut old[way], &mut new[way]);
                    old[Self::body(way)].swap_with_slice(&mut new[Self::body(way)]);
                }
            }
        }
        self.bucket_mask |= new_bit;
    }

    #[inline(always)]
    fn body(way: usize) -> std::ops::Range<usize> {
        WAYS + way * (1 + W)..WAYS + (way + 1) * (1 + W)
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &[AtomicU64] {
        &self.words[(key.place as usize & self.bucket_mask) * Self::BUCKET..][..Self::BUCKET]
    }

    /// A result from a search at least this broad.
    #[inline(always)]
    pub fn get(&self, key: Key, breadth: u8) -> Option<Found<W>> {
        let bucket = self.bucket(key);
        let (way, header) = (0..WAYS)
            .map(|way| (way, bucket[way].load(Relaxed)))
            .find(|(_, header)| header >> HASH_SHIFT == key.place)?;
        let body = &bucket[Self::body(way)];
        let zone = Bits(std::array::from_fn(|word| body[1 + word].load(Relaxed)));
        let [best, searched, ..] = header.to_le_bytes();
        (body[0].load(Relaxed) == seal(key, header, zone) && searched >= breadth).then_some(Found {
            winner: if header & CREATOR_WINS != 0 { Player::Creator } else { Player::Breaker },
            certain: searched == FULL_BREADTH,
            best: (header & HAS_MOVE != 0).then_some(best),
            zone,
        })
    }

    /// Replaces the same position, or else the entry that took the least work.
    #[inline(always)]
    pub fn put(&self, key: Key, found: Found<W>, breadth: u8, steps: u64) {
        let bucket = self.bucket(key);
        let worth = |way: usize| match bucket[way].load(Relaxed) {
            header if header >> HASH_SHIFT == key.place => way,
            header => ((header >> 16 & 63) as usize + 1) * WAYS + way,
        };
        let way = (0..WAYS).map(worth).min().unwrap_or(0) % WAYS;
        let header = key.place << HASH_SHIFT
            | found.best.map_or(0, |best| HAS_MOVE | u64::from(best))
            | if found.winner == Player::Creator { CREATOR_WINS } else { 0 }
            | u64::from((steps | 2).ilog2()) << 16
            | u64::from(if found.certain { FULL_BREADTH } else { breadth }) << 8;
        bucket[way].store(header, Relaxed);
        let body = &bucket[Self::body(way)];
        body[0].store(seal(key, header, found.zone), Relaxed);
        for word in 0..W {
            body[1 + word].store(found.zone.0[word], Relaxed);
        }
    }
}

#[inline(always)]
fn seal<const W: usize>(key: Key, header: u64, zone: Bits<W>) -> u64 {
    zone.0.iter().fold(header, |seal, &word| mix(seal) ^ word) ^ key.check
}
