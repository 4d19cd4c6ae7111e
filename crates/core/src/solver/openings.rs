//! Breaker's most promising first turns.
//!
//! On an empty board Creator's zones are nearly the whole board, so they say little about where to look. A line of 29
//! is held against three numbers a turn by 12, 15 and 18, which a search of one number after another reaches late.

use std::cmp::Reverse;

use itertools::Itertools;

use super::allowance::Allowance;
use super::needs::{LONGEST_NEED, List, Needs};
use crate::bits::Bits;

const MOST_OPENINGS: usize = 48;

/// Sets of `size` numbers, with those that block the most first. Each grows from one of the best smaller sets. There are
/// none once Creator has begun a sequence.
pub async fn openings<const W: usize>(
    needs: &List<W>,
    size: usize,
    allowance: &mut Allowance,
) -> Option<Vec<Bits<W>>> {
    if !needs.iter().map(Bits::len).all_equal() || !needs.threats().is_empty() {
        return Some(Vec::new());
    }
    let numbers = needs.numbers();
    let mut best = vec![(0, Bits::EMPTY)];
    for _ in 0..size {
        let mut grown = Vec::new();
        for (blocked, taken) in best {
            allowance.spend(needs.node_cost() + 10 * numbers.len() as u64).await?;
            let counts = needs.blocked_by(taken).weigh(&[1; LONGEST_NEED + 1]);
            let with = |index| (blocked + counts[index], taken | Bits::single(index));
            grown.extend((numbers - taken).into_iter().map(with));
        }
        grown.sort_by_key(|&(blocked, _)| Reverse(blocked));
        best = grown.into_iter().unique().take(MOST_OPENINGS).collect();
    }
    Some(best.into_iter().map(|(_, taken)| taken).collect())
}
