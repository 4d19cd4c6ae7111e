//! Grows the hunt's tree where a result looks cheapest.
//!
//! A win for Creator keeps the contract at the top of `search.rs`. A win for Breaker is only a failed attack.

use super::node::{Moves, Node, Survey};
use super::outlook::{BREADTH, HuntedNeeds, WorkLeft};
use crate::bits::Bits;
use crate::sequence::Player;
use crate::solver::found::Found;
use crate::solver::needs::Needs;
use crate::solver::path::ENDLESS;
use crate::solver::processor::with_cpu_features;
use crate::solver::standard::QUICK_THREATS;
use crate::solver::transpositions::{PositionKey, TranspositionTable};

/// Going back up and down the tree costs time, so a side keeps to a move until it looks worse than the next best by
/// this factor.
const CREATORS_PATIENCE: f32 = 1.25;
const BREAKERS_PATIENCE: f32 = 3.2;
/// A limit is always this far above the present estimate, so that rounding cannot stall the hunt.
const LEAST_HEADROOM: f32 = 1.01;
/// A position with this many nodes below it is looked up in the known wins at each visit, since they keep growing.
const WORTH_LOOKING_UP_AGAIN: u32 = 8;
/// The steps charged for making a move and weighing the estimates after it.
const STEPS_FOR_A_VISIT: u64 = 12;
/// The steps charged for finding the known wins of some numbers, which are seldom in the processor's cache.
const STEPS_FOR_A_LOOK_UP: u64 = 50;

/// One slice of a hunt.
pub struct Hunter<'a> {
    table: &'a TranspositionTable<1>,
    pause_at: u64,
    /// The work done in this slice.
    pub steps: u64,
    /// How many positions this slice has put in the table.
    pub stored: usize,
}

impl<'a> Hunter<'a> {
    pub fn new(table: &'a TranspositionTable<1>, steps: u64) -> Self {
        Self { table, pause_at: steps, steps: 0, stored: 0 }
    }

    /// The result, unless the slice ends first. Here and below, `owned` is Creator's numbers.
    pub fn explore_root(
        &mut self,
        root: &mut Node,
        needs: &HuntedNeeds,
        owned: Bits<1>,
        mover: Player,
    ) -> Option<Found<1>> {
        self.explore(root, needs, owned, mover, WorkLeft { to_win: f32::INFINITY, to_lose: f32::INFINITY })
    }

    /// Grows the tree below a node until it is settled, or an estimate reaches its limit, or the slice ends.
    fn explore(
        &mut self,
        node: &mut Node,
        needs: &HuntedNeeds,
        owned: Bits<1>,
        mover: Player,
        limit: WorkLeft,
    ) -> Option<Found<1>> {
        with_cpu_features(
            #[inline(always)]
            || self.explore_inline(node, needs, owned, mover, limit),
        )
    }

    #[inline(always)]
    fn explore_inline(
        &mut self,
        node: &mut Node,
        needs: &HuntedNeeds,
        owned: Bits<1>,
        mover: Player,
        limit: WorkLeft,
    ) -> Option<Found<1>> {
        if mover == Player::Creator
            && node.descendants >= WORTH_LOOKING_UP_AGAIN
            && let Some(win) = self.known_win(needs, owned)
        {
            return Some(win);
        }
        let moves = match &mut node.moves {
            Some(moves) => moves,
            None => match self.open(needs, owned, mover) {
                Ok(moves) => node.moves.insert(Box::new(moves)),
                Err(found) => return Some(found),
            },
        };
        loop {
            self.steps += STEPS_FOR_A_VISIT;
            let survey = moves.survey();
            (node.work, node.descendants) = (survey.work, survey.descendants);
            let is_past_limit = node.work.to_win >= limit.to_win || node.work.to_lose >= limit.to_lose;
            if is_past_limit || self.steps >= self.pause_at {
                return None;
            }
            let next = &mut moves.listed[survey.best];
            let index = next.index.into();
            let limit = limit_for_best(&survey, next.work, mover, limit);
            let owned_after = if mover == Player::Creator { owned | Bits::single(index) } else { owned };
            let result = self.explore(next, &needs.after(mover, index), owned_after, mover.opponent(), limit);
            if let Some(found) = result
                && let Some(found) = moves.learn(needs, mover, survey.best, found)
            {
                self.remember(needs, owned, mover, found);
                return Some(found);
            }
        }
    }

    /// Lists a position's moves. If the result is known without a search, it is returned as the `Err`.
    #[inline(always)]
    fn open(&mut self, needs: &HuntedNeeds, owned: Bits<1>, mover: Player) -> Result<Moves, Found<1>> {
        self.steps += needs.node_cost();
        if mover == Player::Creator {
            return match self.settled_for_creator(needs, owned) {
                Some(found) => Err(found),
                None => Moves::for_creator(needs),
            };
        }
        let threats = needs.threats();
        match threats.len() {
            0 => {}
            1 => return Moves::for_breaker(needs, threats, threats),
            _ => return Err(Found::won(Player::Creator, threats)),
        }
        if let Some(looming) = needs.forced_win(QUICK_THREATS, &mut self.steps) {
            return Moves::for_breaker(needs, looming.zone, looming.zone);
        }
        Moves::for_breaker(needs, needs.numbers(), Bits::EMPTY)
    }

    #[inline(always)]
    fn settled_for_creator(&mut self, needs: &HuntedNeeds, owned: Bits<1>) -> Option<Found<1>> {
        if let Some(last) = needs.threats().first() {
            return Some(Found::won(Player::Creator, Bits::EMPTY).by(last));
        }
        if let Some(win) = needs.forced_win(QUICK_THREATS, &mut self.steps) {
            return Some(Found::won(Player::Creator, win.zone).by(win.first));
        }
        if let Some(win) = self.known_win(needs, owned) {
            return Some(win);
        }
        self.table.get(PositionKey::of(needs.iter(), ENDLESS), BREADTH)
    }

    #[inline(always)]
    fn known_win(&mut self, needs: &HuntedNeeds, owned: Bits<1>) -> Option<Found<1>> {
        self.steps += STEPS_FOR_A_LOOK_UP;
        self.table.known_win(owned, ENDLESS, needs.numbers(), &mut self.steps)
    }

    /// As in the depth-first search, the table holds only positions with Creator to move.
    #[inline(always)]
    fn remember(&mut self, needs: &HuntedNeeds, owned: Bits<1>, mover: Player, found: Found<1>) {
        if mover == Player::Creator {
            // A position with more needs is nearer the root, and so is more worth keeping.
            let effort = 1 << (needs.count() / 12);
            self.table.put(PositionKey::of(needs.iter(), ENDLESS), found, BREADTH, effort);
            self.table.keep_if_won(owned, ENDLESS, needs.numbers(), found);
            self.stored += 1;
        }
    }
}

/// How far the best move's estimates may grow, before its parent passes `limit` or another move is better.
#[inline(always)]
fn limit_for_best(survey: &Survey, best: WorkLeft, mover: Player, limit: WorkLeft) -> WorkLeft {
    let patience = if mover == Player::Creator { CREATORS_PATIENCE } else { BREAKERS_PATIENCE };
    WorkLeft {
        to_win: (limit.to_lose - survey.work.to_lose + best.to_win).max(best.to_win * LEAST_HEADROOM),
        to_lose: limit.to_win.min(survey.second_best * patience),
    }
}
