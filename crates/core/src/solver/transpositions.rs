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
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use super::found::{FULL_BREADTH, Found};
use super::known_wins::KnownWins;
use crate::bits::Bits;
use crate::sequence::Player;

/// The entries in a bucket.
const WAYS: usize = 4;
/// About 200 KB for a small board.
const FIRST_BUCKETS: usize = 1 << 11;
/// The most buckets added at once. Doubling gigabytes in one go would take seconds.
const MOST_NEW_BUCKETS: usize = 1 << 17;
const HASH_SHIFT: u32 = 24;
const HAS_MOVE: u64 = 1 << 23;
const CREATOR_WINS: u64 = 1 << 22;
const EFFORT_SHIFT: u32 = 16;
const EFFORT_MASK: u64 = 63;
const BREADTH_SHIFT: u32 = 8;

/// A hash of some needs and a horizon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionKey {
    /// 40 bits, which choose the bucket and are kept in the header.
    place: u64,
    /// Another 64 bits, which are mixed into the check word.
    check: u64,
}

/// Scrambles a word, one to one.
#[inline(always)]
pub fn mix(word: u64) -> u64 {
    let word = word.wrapping_mul(0xff51_afd7_ed55_8ccd);
    let word = (word ^ word >> 32).wrapping_mul(0xc4ce_b9fe_1a85_ec53);
    word ^ word >> 32
}

impl PositionKey {
    /// Hashes with two sums, so that the order of the needs does not matter. The horizon enters both.
    #[inline(always)]
    pub fn of<const W: usize>(needs: impl Iterator<Item = Bits<W>>, horizon: u8) -> Self {
        let mut place = u64::from(horizon);
        let mut check = place.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        for need in needs {
            let hash = need.0.iter().fold(0, |hash, &word| mix(hash ^ word));
            check = check.wrapping_add(hash);
            place = place.wrapping_add((hash >> 32) * (hash & 0xffff_ffff));
        }
        Self { place: mix(place) >> HASH_SHIFT, check }
    }

    /// Which of `parts` parts this key belongs to. Keys are spread evenly over them.
    pub fn part(self, parts: usize) -> usize {
        self.place as usize % parts
    }
}

/// The table of solved positions. It grows a bucket at a time, and stays usable as it grows (linear hashing).
#[derive(Default)]
pub struct TranspositionTable<const W: usize> {
    words: Vec<AtomicU64>,
    buckets: usize,
    /// One less than the number of buckets once the present doubling is over.
    bucket_mask: usize,
    /// How many entries were ever put in, counting those since replaced.
    stored: usize,
    /// Whether the system has refused more memory.
    refused: bool,
    /// The most bytes that the entries and the known wins may take together.
    limit: usize,
    /// Each has its first move.
    wins: RwLock<KnownWins<W, u8>>,
}

impl<const W: usize> TranspositionTable<W> {
    const BUCKET: usize = WAYS * (2 + W);

    pub fn bytes(&self) -> usize {
        self.entry_bytes() + self.known_wins().bytes()
    }

    fn entry_bytes(&self) -> usize {
        self.words.len() * 8
    }

    fn known_wins(&self) -> RwLockReadGuard<'_, KnownWins<W, u8>> {
        self.wins.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// A win for Creator, who is to move and owns the same numbers as when it was found, whose zone is still free.
    pub fn known_win(&self, owned: Bits<W>, horizon: u8, free: Bits<W>, steps: &mut u64) -> Option<Found<W>> {
        let (zone, first) = self.known_wins().find(owned, horizon, free, steps)?;
        Some(Found::won(Player::Creator, zone).by(first.into()))
    }

    /// Keeps a result for [`Self::known_win`], if it is a win for Creator, who is to move.
    pub fn keep_if_won(&self, owned: Bits<W>, horizon: u8, free: Bits<W>, found: Found<W>) {
        if let (Player::Creator, Some(first)) = (found.winner, found.best) {
            // A zone from the table may hold numbers that were free in another position with the same needs.
            let win = (found.zone & free, first);
            let mut wins = self.wins.write().unwrap_or_else(PoisonError::into_inner);
            wins.add(owned, horizon, win, self.limit.saturating_sub(self.entry_bytes()));
        }
    }

    /// Counts new entries, and grows while the table is half full and `limit` bytes allow. Where
    /// memory is refused, it goes on at its present size.
    pub fn make_room(&mut self, newly_stored: usize, limit: usize) {
        if self.words.is_empty() {
            self.words.resize_with(FIRST_BUCKETS * Self::BUCKET, AtomicU64::default);
            self.buckets = FIRST_BUCKETS;
            self.bucket_mask = FIRST_BUCKETS - 1;
        }
        self.limit = limit;
        self.stored = self.stored.saturating_add(newly_stored);
        for _ in 0..MOST_NEW_BUCKETS {
            let is_doubling = self.buckets <= self.bucket_mask;
            if !is_doubling && !self.start_doubling() {
                return;
            }
            self.add_bucket();
        }
    }

    fn start_doubling(&mut self) -> bool {
        let is_half_full = self.stored > self.buckets * WAYS / 2;
        // A search that keeps wins needs them as much as it needs entries.
        let kept_for_wins = match self.known_wins().bytes() {
            0 => 0,
            bytes => bytes.max(self.limit / 4),
        };
        if !is_half_full || 2 * self.entry_bytes() > self.limit.saturating_sub(kept_for_wins) || self.refused
        {
            return false;
        }
        self.refused = self.words.try_reserve_exact(self.words.len()).is_err();
        if !self.refused {
            self.bucket_mask = 2 * self.buckets - 1;
        }
        !self.refused
    }

    /// Adds a bucket, and moves into it those entries of an older bucket that belong there.
    fn add_bucket(&mut self) {
        let new_bit = self.bucket_mask / 2 + 1;
        let old_length = self.words.len();
        self.words.resize_with(old_length + Self::BUCKET, AtomicU64::default);
        let (lower, new) = self.words.split_at_mut(old_length);
        let old = &mut lower[(self.buckets - new_bit) * Self::BUCKET..];
        for way in 0..WAYS {
            if (*old[way].get_mut() >> HASH_SHIFT) as usize & new_bit != 0 {
                std::mem::swap(&mut old[way], &mut new[way]);
                old[Self::body(way)].swap_with_slice(&mut new[Self::body(way)]);
            }
        }
        self.buckets += 1;
    }

    /// Where in a bucket an entry's check word and zone are.
    #[inline(always)]
    fn body(way: usize) -> std::ops::Range<usize> {
        WAYS + way * (1 + W)..WAYS + (way + 1) * (1 + W)
    }

    #[inline(always)]
    fn bucket(&self, key: PositionKey) -> &[AtomicU64] {
        let wanted = key.place as usize & self.bucket_mask;
        let place = if wanted < self.buckets { wanted } else { wanted & self.bucket_mask >> 1 };
        &self.words[place * Self::BUCKET..][..Self::BUCKET]
    }

    /// A result from a search at least this broad.
    #[inline(always)]
    pub fn get(&self, key: PositionKey, breadth: u8) -> Option<Found<W>> {
        let bucket = self.bucket(key);
        let (way, header) = (0..WAYS)
            .map(|way| (way, bucket[way].load(Relaxed)))
            .find(|(_, header)| header >> HASH_SHIFT == key.place)?;
        let body = &bucket[Self::body(way)];
        let zone = Bits(std::array::from_fn(|word| body[1 + word].load(Relaxed)));
        let [best, searched, ..] = header.to_le_bytes();
        let is_intact = body[0].load(Relaxed) == check_word(key, header, zone);
        (is_intact && searched >= breadth).then_some(Found {
            winner: if header & CREATOR_WINS != 0 { Player::Creator } else { Player::Breaker },
            certain: searched == FULL_BREADTH,
            best: (header & HAS_MOVE != 0).then_some(best),
            zone,
        })
    }

    /// Replaces the same position, or else the entry that took the least work.
    #[inline(always)]
    pub fn put(&self, key: PositionKey, found: Found<W>, breadth: u8, steps: u64) {
        let bucket = self.bucket(key);
        let worth = |way: usize| {
            let header = bucket[way].load(Relaxed);
            let is_same_position = header >> HASH_SHIFT == key.place;
            if is_same_position { 0 } else { (header >> EFFORT_SHIFT & EFFORT_MASK) as usize + 1 }
        };
        // The slot's index is packed below its worth, so that the least worth is found with no branch.
        let way = (0..WAYS).map(|way| worth(way) * WAYS + way).min().unwrap_or(0) % WAYS;
        // At least 1, so that an empty entry is always worth less.
        let effort = (steps | 2).ilog2();
        let searched = if found.certain { FULL_BREADTH } else { breadth };
        let header = key.place << HASH_SHIFT
            | found.best.map_or(0, |best| HAS_MOVE | u64::from(best))
            | if found.winner == Player::Creator { CREATOR_WINS } else { 0 }
            | u64::from(effort) << EFFORT_SHIFT
            | u64::from(searched) << BREADTH_SHIFT;
        bucket[way].store(header, Relaxed);
        let body = &bucket[Self::body(way)];
        body[0].store(check_word(key, header, found.zone), Relaxed);
        for word in 0..W {
            body[1 + word].store(found.zone.0[word], Relaxed);
        }
    }
}

/// The check word, which matches only if the key, the header and the zone all belong together.
#[inline(always)]
fn check_word<const W: usize>(key: PositionKey, header: u64, zone: Bits<W>) -> u64 {
    zone.0.iter().fold(header, |hash, &word| mix(hash) ^ word) ^ key.check
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn key(need: u64, horizon: u8) -> PositionKey {
        PositionKey::of([Bits([need])].into_iter(), horizon)
    }

    #[test]
    fn the_horizon_changes_both_halves_of_a_key() {
        let keys = (0..=u8::MAX).map(|horizon| key(0b111, horizon));
        assert_eq!(keys.clone().map(|key| key.place).collect::<HashSet<_>>().len(), 256);
        assert_eq!(keys.map(|key| key.check).collect::<HashSet<_>>().len(), 256);
    }

    #[test]
    fn entries_and_known_wins_keep_to_the_limit_together() {
        const LIMIT: usize = 3 << 20;
        let mut table = TranspositionTable::<1>::default();
        let win = Found::won(Player::Creator, Bits::EMPTY).by(0);
        let mut most_bytes = 0;
        for owned in 1..100_000 {
            table.make_room(1, LIMIT);
            table.keep_if_won(Bits([owned << 1]), 9, Bits::ALL, win);
            assert!(table.known_win(Bits([owned << 1]), 9, Bits::ALL, &mut 0).is_some());
            most_bytes = most_bytes.max(table.bytes());
        }
        assert!((LIMIT / 10 * 9..=LIMIT).contains(&most_bytes), "{most_bytes}");
    }

    #[test]
    fn a_table_grows_a_little_at_a_time_and_loses_nothing() {
        let mut table = TranspositionTable::<1>::default();
        table.make_room(0, usize::MAX);
        for need in 1..200 {
            let found = Found { winner: Player::Creator, certain: true, best: None, zone: Bits([need]) };
            table.put(key(need, 9), found, FULL_BREADTH, 1);
        }
        for round in 1..=3 {
            table.make_room(1 << 30, usize::MAX);
            assert_eq!(table.buckets, FIRST_BUCKETS + round * MOST_NEW_BUCKETS);
            for need in 1..200 {
                assert_eq!(table.get(key(need, 9), 1).map(|found| found.zone), Some(Bits([need])));
            }
        }
    }
}
