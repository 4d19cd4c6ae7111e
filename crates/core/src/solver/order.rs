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

/// A score and an index share one word, so a score has at most 24 bits.
const INDEX_BITS: u32 = 8;
const TOP_SCORE: i32 = 1 << 23;

/// How promising each number is, for one side.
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

    pub fn for_side(mover: Player, needs: &impl Needs<W>) -> Self {
        match mover {
            Player::Creator => Self::for_creator(needs),
            Player::Breaker => Self::for_breaker(needs),
        }
    }

    /// Scores each number by the weight of its needs. In a need of two, Creator can take either number and make Breaker
    /// take the other, so each of the two also gains `tenths`/10 of its lead over the other.
    #[inline(always)]
    pub fn new(needs: &impl Needs<W>, weights: &Weights, tenths: i32) -> Self {
        let mut scores = needs.weigh(weights);
        for need in needs.of_size(2) {
            let [a, b] = ends(need);
            let lead = (scores[a] as i32 - scores[b] as i32) * tenths / 10;
            scores[a] = (scores[a] as i32 + lead).clamp(1, TOP_SCORE) as u32;
            scores[b] = (scores[b] as i32 - lead).clamp(1, TOP_SCORE) as u32;
        }
        Self { scores }
    }

    /// Ranks only some numbers.
    #[inline(always)]
    pub fn by(numbers: Bits<W>, score: impl Fn(usize) -> u32) -> Self {
        let mut scores = PerNumber::filled(0);
        for index in numbers {
            scores[index] = score(index);
        }
        Self { scores }
    }

    /// 0 for a number that is in no need.
    pub fn score(&self, index: usize) -> u32 {
        self.scores[index]
    }

    /// The highest score, and then the highest index. `None` if none of these numbers is in a need.
    #[inline(always)]
    pub fn best(&self, among: Bits<W>) -> Option<usize> {
        let score_and_index = |index: usize| self.scores[index] << INDEX_BITS | index as u32;
        let top = among.into_iter().map(score_and_index).fold(0, u32::max);
        let has_a_score = top >> INDEX_BITS > 0;
        has_a_score.then_some(top as usize % (1 << INDEX_BITS))
    }

    /// Those of these numbers that are in a need, the best first.
    pub fn in_order(&self, mut among: Bits<W>) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let best = self.best(among)?;
            among -= Bits::single(best);
            Some(best)
        })
    }
}

/// Sorts moves by how good they look for the side to move, with no search. Moves that look alike keep their order.
pub fn most_promising_first(position: &Position, moves: &mut [Number]) {
    let ranking = Ranking::for_side(position.to_move(), &List::<4>::of(position));
    moves.sort_by_key(|number| Reverse(ranking.score(number.index())));
}
