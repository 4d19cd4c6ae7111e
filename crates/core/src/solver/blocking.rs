//! How soon Breaker can block every sequence. The main search cannot say, since its shortcuts (the count,
//! pairings) show only that Breaker wins in the end.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::allowance::{Allowance, SLICE};
use super::needs::{List, Needs, Weights, falling};
use super::transpositions::PositionKey;
use crate::bits::Bits;
use crate::sequence::{Player, Position};
use crate::task::with_stack;

/// Past these sizes the search is hopeless, or its memory too large.
const MOST_NEEDS: usize = 100;
const MOST_REMEMBERED: usize = 800_000;
const EACH_NEED_ONCE: Weights = falling(1, 10);

/// A search for the length of Breaker's win. It remembers its results, so keep one for related questions.
#[derive(Default)]
pub struct Blocking {
    known: HashMap<PositionKey, bool>,
    /// The work done in this slice.
    steps: u64,
}

impl Blocking {
    /// Whether Breaker can end the game by taking at most `blocks` more numbers. `None` if that is too hard to tell.
    pub async fn ends_within(
        &mut self,
        position: &Position,
        blocks: usize,
        allowance: &mut Allowance,
    ) -> Option<bool> {
        allowance.spend_on_listing(position, 1).await?;
        let needs = List::<4>::of(position);
        if needs.count() > MOST_NEEDS {
            return None;
        }
        loop {
            if self.known.len() > MOST_REMEMBERED {
                return None;
            }
            self.steps = 0;
            let found = self.search(&needs, position.to_move(), blocks);
            let may_go_on = allowance.spend(self.steps).await;
            if found.is_some() {
                return found;
            }
            may_go_on?;
        }
    }

    /// How many more numbers Breaker claims when both play best, in a position that Breaker wins.
    pub async fn breaker_needs(&mut self, position: &Position, allowance: &mut Allowance) -> Option<usize> {
        for blocks in 0..=position.free().len() {
            if self.ends_within(position, blocks, allowance).await? {
                return Some(blocks);
            }
        }
        None
    }

    /// `None` at the end of a slice; run again, it finds its finished work in `known`.
    fn search(&mut self, needs: &List<4>, to_move: Player, blocks: usize) -> Option<bool> {
        self.steps += 8 + needs.count() as u64;
        if needs.count() == 0 {
            return Some(true);
        }
        let is_breakers_turn = to_move == Player::Breaker;
        let threats = needs.threats();
        let is_lost = needs.has_finished_sequence() || threats.len() > usize::from(is_breakers_turn);
        if is_lost || disjoint(needs) > blocks {
            return Some(false);
        }
        // In place of a horizon, the key holds the blocks and the turn.
        let key = PositionKey::of(needs.iter(), (blocks.min(127) * 2) as u8 + u8::from(is_breakers_turn));
        if let Some(&known) = self.known.get(&key) {
            return Some(known);
        }
        self.steps += 30 + 3 * needs.count() as u64;
        let holding = needs.weigh(&EACH_NEED_ONCE);
        let candidates = if threats.is_empty() { needs.numbers() } else { threats };
        let mut moves: Vec<usize> = candidates.into_iter().collect();
        moves.sort_by_key(|&index| Reverse(holding[index]));
        let most_blocked: u32 = moves.iter().take(blocks).map(|&index| holding[index]).sum();
        let has_too_few_blocks = threats.is_empty() && (most_blocked as usize) < needs.count();
        if has_too_few_blocks {
            return Some(false);
        }
        let blocks_left = blocks - usize::from(is_breakers_turn);
        let mut ends = !is_breakers_turn;
        for index in moves {
            ends = with_stack(|| self.search(&needs.after(to_move, index), to_move.opponent(), blocks_left))?;
            let suits_the_mover = ends == is_breakers_turn;
            if suits_the_mover {
                break;
            }
        }
        self.known.insert(key, ends);
        (self.steps < SLICE).then_some(ends)
    }
}

/// The size of some set of needs that share no number. Each takes a block of its own.
fn disjoint(needs: &List<4>) -> usize {
    let mut used = Bits::EMPTY;
    let mut count = 0;
    for need in needs.of_size(2).chain(needs.iter()) {
        if !need.meets(used) {
            used |= need;
            count += 1;
        }
    }
    count
}
