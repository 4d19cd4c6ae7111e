//! Breaker's most promising first turns.
//!
//! On an empty board Creator's zones are nearly the whole board, so they say little about where to look. A line of 29
//! is held against three numbers a turn by 12, 15 and 18, which a search of one number after another reaches late.

use std::cmp::Reverse;

use super::needs::{Needs, Weights};
use crate::bits::Bits;
use crate::solver::Allowance;

const MOST_OPENINGS: usize = 48;

impl<const W: usize> Needs<W> {
    /// Sets of `size` numbers, with those that block the most first. Each grows from one of the best smaller sets.
    pub async fn openings(&self, size: usize, allowance: &mut Allowance) -> Option<Vec<Bits<W>>> {
        let numbers = self.numbers();
        let mut best = vec![(0, Bits::EMPTY)];
        for _ in 0..size {
            let mut grown = Vec::new();
            for (blocked, taken) in best {
                allowance.spend(self.weighing_cost() + 10 * numbers.len() as u64).await?;
                let weights = Weights::without(self, taken);
                let with = |index| (blocked + weights.at(index), taken | Bits::single(index));
                grown.extend((numbers - taken).into_iter().map(with));
            }
            grown.sort_by_key(|&(blocked, _)| Reverse(blocked));
            best = Vec::new();
            for opening in grown {
                if best.len() < MOST_OPENINGS && !best.contains(&opening) {
                    best.push(opening);
                }
            }
        }
        Some(best.into_iter().map(|(_, taken)| taken).collect())
    }
}
