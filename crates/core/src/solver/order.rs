//! Which move to try first. This changes only the speed of a search, never its result.

use std::cmp::Reverse;

use super::needs::{List, Needs, PerNumber, Weights, ends, falling};
use crate::bits::Bits;
use crate::sequence::{Number, Player, Position};

/// Creator does best to favour short needs more than the Erdős–Selfridge count does, and Breaker less.
const CREATOR_WEIGHTS: Weights = falling(4096, 24);
const BREAKER_WEIGHTS: Weights = {
    let mut weights = falling(4096, 16);
    weights[2] = weights[2] * 6 / 5;
    weights
};

pub struct Ranking<const W: usize> {
    scores: PerNumber<u32, W>,
}

impl<const W: usize> Ranking<W> {
    #[inline(always)]
    pub fn for_creator(needs: &impl Needs<W>) -> Self {
        Self::new(needs, &CREATOR_WEIGHTS, 10)
    }

    #[inline(always)]
    pub fn for_breaker(needs: &impl Needs<W>) -> Self {
        Self::new(needs, &BREAKER_WEIGHTS, 3)
    }

    /// In a need of two, Creator can take either number and make Breaker take the other. So each gains
    /// `tenths`/10 of its lead over the other.
    #[inline(always)]
    fn new(needs: &impl Needs<W>, weights: &Weights, tenths: i32) -> Self {
        let mut scores = needs.weigh(weights);
        for need in needs.of_size(2) {
            let [a, b] = ends(need);
            let lead = (scores[a] as i32 - scores[b] as i32) * tenths / 10;
            scores[a] = (scores[a] as i32 + lead).clamp(1, 1 << 23) as u32;
            scores[b] = (scores[b] as i32 - lead).clamp(1, 1 << 23) as u32;
        }
        Self { scores }
    }

    /// 0 for a number that is in no need.
    pub fn score(&self, index: usize) -> u32 {
        self.scores[index]
    }

    #[inline(always)]
    pub fn best(&self, among: Bits<W>) -> Option<usize> {
        let top = among.into_iter().fold(0, |top, index| (self.scores[index] << 8 | index as u32).max(top));
        (top > 255).then_some(top as usize & 255)
    }
}

/// Moves that look alike keep their order.
pub fn most_promising_first(position: &Position, moves: &mut [Number]) {
    let needs = List::<4>::of(position);
    let ranking = match position.to_move() {
        Player::Creator => Ranking::for_creator(&needs),
        Player::Breaker => Ranking::for_breaker(&needs),
    };
    moves.sort_by_key(|number| Reverse(ranking.score(number.index())));
}
