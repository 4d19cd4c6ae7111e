//! The depth-first search: how it enters a node, goes through its moves, pauses, and shares work among threads. What
//! settles a node depends on the game, and is in `standard.rs` and `several_blocks.rs`.
//!
//! # The contract of a node
//!
//! A node is given needs, none of them empty, and a side to move. Unless the slice ends first, it returns a
//! [`Found`] of which these hold:
//!
//! 1. If Creator wins, Creator can finish a need within the horizon, and the result is certain.
//! 2. If Breaker wins and the result is certain, Creator cannot. At full breadth every result is certain.
//! 3. The winner still wins if the loser is given every free number outside the zone.
//! 4. If Creator is to move and wins, `best` is a winning move, and lies in the zone.
//!
//! [`assert_contract`] checks the parts that take no search, and the tests check the rest against minimax.
//!
//! Each rule says what it is sound for. One that keeps the *winner* but not the *distance* (how many more
//! numbers Creator claims) may be used only on an endless path.
//!
//! Nearly everything is inlined into [`Search::node`], so that [`with_cpu_features`] compiles it for the processor at hand.

use std::ops::Range;

use super::allowance::{LONGEST_SLICE, WORK_FOR_A_DESCENT};
use super::defence::Defence;
use super::found::{FULL_BREADTH, Found};
use super::needs::{Dominated, List, Needs, with_packed};
use super::order::Ranking;
use super::path::Path;
use super::processor::with_cpu_features;
use super::shared_search::SharedSearch;
use super::symmetry::{images, keeping};
use super::trail::{NodeProgress, Paused, Slice, SliceResult, Trail};
use super::transpositions::{PositionKey, TranspositionTable};
use crate::bits::Bits;
use crate::sequence::Player;
use crate::task::with_stack;

/// The depths at which threads take different moves. Nearer the root a needless move costs too much; deeper, too little
/// is shared.
const SHARED_PLIES: Range<u8> = 2..12;

/// How the nodes of one game are settled. Each method keeps the contract at the top of this file.
pub trait NodeRules<const W: usize>: Sized {
    fn creator<N: Needs<W>>(&self, search: &mut Search<W>, needs: N, path: Path) -> SliceResult<W>;

    fn breaker(&self, search: &mut Search<W>, needs: impl Needs<W>, path: Path) -> SliceResult<W>;

    /// Searches what is left once Creator has taken `index`.
    #[inline(always)]
    fn after_claim(
        &self,
        search: &mut Search<W>,
        needs: &impl Needs<W>,
        index: usize,
        path: &Path,
    ) -> SliceResult<W> {
        search.after_move(self, needs.claimed(index), Player::Creator, index, path)
    }
}

/// One thread's slice of a search.
pub struct Search<'a, const W: usize> {
    pub table: &'a TranspositionTable<W>,
    shared_search: Option<&'a SharedSearch>,
    trail: &'a mut Trail<W>,
    slice: Slice,
    /// No move is started once `steps` has reached this.
    pause_at: u64,
    /// The work done in this slice.
    pub steps: u64,
    /// How many positions this slice has put in the table.
    pub stored: usize,
}

// Entering a node.
impl<'a, const W: usize> Search<'a, W> {
    pub fn new(
        table: &'a TranspositionTable<W>,
        shared_search: Option<&'a SharedSearch>,
        trail: &'a mut Trail<W>,
        slice: Slice,
    ) -> Self {
        Self { table, shared_search, trail, slice, pause_at: slice.most_steps, steps: 0, stored: 0 }
    }

    /// Starts a slice. Gives the result if Creator has already won.
    pub fn begin(&mut self, needs: &List<W>) -> Option<Found<W>> {
        if self.trail.is_empty() {
            self.end_descent();
        }
        needs.has_finished_sequence().then_some(Found::won(Player::Creator, Bits::EMPTY))
    }

    /// Packed needs are large, so they must stay out of the frames that every move adds to the stack.
    #[inline(never)]
    pub fn repacked(
        &mut self,
        rules: &impl NodeRules<W>,
        needs: &impl Needs<W>,
        to_move: Player,
        path: Path,
    ) -> SliceResult<W> {
        self.steps += needs.packing_cost();
        with_packed!(W, needs, |packed| self.node(rules, packed, to_move, path))
    }

    /// Searches one position, under the contract at the top of this file.
    #[inline(always)]
    pub fn node(
        &mut self,
        rules: &impl NodeRules<W>,
        needs: impl Needs<W>,
        to_move: Player,
        path: Path,
    ) -> SliceResult<W> {
        debug_assert!(!needs.has_finished_sequence(), "the search must stop at a threat");
        let result = with_stack(
            #[inline(always)]
            || match to_move {
                Player::Creator => with_cpu_features(
                    #[inline(always)]
                    || rules.creator(self, needs, path),
                ),
                Player::Breaker => with_cpu_features(
                    #[inline(always)]
                    || rules.breaker(self, needs, path),
                ),
            },
        );
        if let Ok(found) = &result {
            assert_contract(found, to_move, self.slice.breadth);
        }
        result
    }
}

// Going through a node's moves, for either side.
impl<const W: usize> Search<'_, W> {
    /// Charges for a node, and drops the needs that cannot be finished within the horizon.
    #[inline(always)]
    pub fn enter(&mut self, needs: &mut impl Needs<W>, path: &Path) {
        self.steps += needs.node_cost();
        if !path.is_endless() {
            needs.drop_longer_than(path.horizon.into());
        }
    }

    /// The progress that this node left on the trail when it paused, or else a fresh start.
    #[inline(always)]
    pub fn tally(&mut self, untried: Bits<W>, zone: Bits<W>) -> NodeProgress<W> {
        let Some(tally) = self.trail.moves.pop() else {
            return NodeProgress { untried, tried: 0, zone, certain: true, interrupted: None };
        };
        debug_assert!(tally.untried.is_within(untried), "the trail must lead to the node that left it");
        if self.trail.is_empty() {
            self.end_descent();
        }
        tally
    }

    /// As [`Self::tally`], for a node at which Breaker takes several numbers.
    #[inline(always)]
    pub fn paused_defence(&mut self) -> Option<Defence<W>> {
        let defence = self.trail.turns.pop()?;
        if self.trail.is_empty() {
            self.end_descent();
        }
        Some(defence)
    }

    pub fn pause_in(&mut self, defence: Defence<W>) -> Paused {
        self.trail.turns.push(defence);
        Paused
    }

    /// Called when a node has its result. If any trail is left, another thread or task has settled a position on it.
    #[inline(always)]
    pub fn leave_trail(&mut self) {
        if !self.trail.is_empty() {
            self.end_descent();
        }
    }

    #[inline(always)]
    pub fn recall(&self, key: PositionKey) -> Option<Found<W>> {
        self.table.get(key, self.slice.breadth)
    }

    #[inline(always)]
    pub fn remember(&mut self, key: PositionKey, found: Found<W>, steps_before: u64) {
        self.table.put(key, found, self.slice.breadth, self.steps - steps_before);
        self.stored += 1;
    }

    /// Notes that the search is back where it paused, and sets how much new work the slice may do.
    #[cold]
    fn end_descent(&mut self) {
        self.trail.clear();
        let work = (self.steps * WORK_FOR_A_DESCENT).max(self.slice.steps).min(LONGEST_SLICE);
        self.pause_at = self.slice.most_steps.min(self.steps + work);
    }

    /// Tries Creator's moves, the most promising first. It skips those that are dominated or weak, which is sound
    /// for the winner and the distance. It gives up at the breadth, which is sound only for Creator's wins.
    #[inline(always)]
    pub fn by_creators_moves(
        &mut self,
        rules: &impl NodeRules<W>,
        needs: &impl Needs<W>,
        ranking: &Ranking<W>,
        dominated: &Dominated<W>,
        is_weak: impl Fn(usize) -> bool,
        path: Path,
    ) -> SliceResult<W> {
        debug_assert!(needs.threats().is_empty(), "a threat wins at once");
        let breadth = self.slice.breadth;
        let mut tally = self.tally(needs.numbers() - dominated.numbers, Bits::EMPTY);
        while let Some(index) = self.next_move(ranking, &mut tally, breadth, &path) {
            self.steps += needs.move_cost();
            if is_weak(index) {
                tally.untried -= Bits::single(index);
                // The count relies on every number.
                tally.zone = needs.numbers();
                continue;
            }
            let is_past_breadth = breadth != FULL_BREADTH && tally.tried == usize::from(breadth);
            if is_past_breadth {
                return Ok(Found { certain: false, ..Found::won(Player::Breaker, needs.numbers()) });
            }
            let found = self.try_move(rules, needs, Player::Creator, index, &mut tally, &path)?;
            if found.winner == Player::Creator {
                return Ok(found.by(index));
            }
        }
        Ok(Found { certain: tally.certain, ..Found::won(Player::Breaker, dominated.close(tally.zone)) })
    }

    /// Searches one move of several, or leaves the tally on the trail if the slice ends. `tally` counts the move as
    /// refuted, so a node that finds a win must return at once.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        rules: &impl NodeRules<W>,
        needs: &impl Needs<W>,
        mover: Player,
        index: usize,
        tally: &mut NodeProgress<W>,
        path: &Path,
    ) -> SliceResult<W> {
        debug_assert!(tally.untried.contains(index), "no move is searched twice");
        let result = match mover {
            _ if self.must_pause() => Err(Paused),
            Player::Creator => rules.after_claim(self, needs, index, path),
            Player::Breaker => self.after_move(rules, needs.blocked(index), mover, index, path),
        };
        let Ok(found) = result else {
            self.trail.moves.push(NodeProgress { interrupted: Some(index), ..*tally });
            return Err(Paused);
        };
        self.leave_trail();
        tally.refute(index, &found);
        self.refute_images(needs, index, tally, path);
        Ok(found)
    }

    #[inline(always)]
    pub fn must_pause(&self) -> bool {
        self.steps >= self.pause_at || self.shared_search.is_some_and(SharedSearch::should_stop)
    }

    /// A symmetry takes a refuted move to a refuted move. Sound for the winner and the distance. The images of
    /// the refutation have other zones, so the winner keeps every number.
    #[inline(always)]
    fn refute_images(
        &mut self,
        needs: &impl Needs<W>,
        index: usize,
        tally: &mut NodeProgress<W>,
        path: &Path,
    ) {
        if !path.symmetries.is_empty() {
            self.steps += path.symmetries.len() as u64;
            tally.untried -= images(path.symmetries, index);
            tally.zone = needs.numbers();
        }
    }

    /// Searches `needs`, which are what is left once `mover` has taken `index`.
    #[inline(always)]
    pub fn after_move(
        &mut self,
        rules: &impl NodeRules<W>,
        needs: impl Needs<W>,
        mover: Player,
        index: usize,
        path: &Path,
    ) -> SliceResult<W> {
        let shared_search = self.shared_search_at(path);
        let next = Path {
            horizon: path.horizon_after(mover),
            ply: path.ply.saturating_add(1),
            hash: if shared_search.is_some() { path.hash_after(index) } else { 0 },
            symmetries: &keeping(path.symmetries, Bits::<W>::single(index)),
            ..*path
        };
        if let Some(shared_search) = shared_search {
            shared_search.enter(next.hash);
        }
        let result = self.node(rules, needs, mover.opponent(), next);
        if let Some(shared_search) = shared_search {
            shared_search.leave(next.hash);
        }
        result
    }

    /// The interrupted move if there is one, and otherwise the best move that no other thread is searching.
    #[inline(always)]
    pub fn next_move(
        &self,
        ranking: &Ranking<W>,
        tally: &mut NodeProgress<W>,
        breadth: u8,
        path: &Path,
    ) -> Option<usize> {
        if let Some(index) = tally.interrupted.take() {
            return Some(index);
        }
        let best = ranking.best(tally.untried)?;
        // The first move usually settles a node, so threads part only once it has failed.
        if let Some(shared_search) = self.shared_search_at(path)
            && tally.tried > 0
        {
            // A move that a lone thread would never reach in this pass is no help.
            let moves_left = usize::from(breadth).saturating_sub(tally.tried);
            let mut in_reach = ranking.in_order(tally.untried).take(moves_left);
            return Some(
                in_reach.find(|&index| !shared_search.is_busy(path.hash_after(index))).unwrap_or(best),
            );
        }
        Some(best)
    }
}

impl<'a, const W: usize> Search<'a, W> {
    /// The other threads, if this node's moves are shared out among them.
    #[inline(always)]
    fn shared_search_at(&self, path: &Path) -> Option<&'a SharedSearch> {
        if SHARED_PLIES.contains(&path.ply) { self.shared_search } else { None }
    }
}

/// Needs beyond the horizon would come back if Creator were given numbers, so there Breaker's zone is everything.
#[inline(always)]
pub fn kept_for_the_horizon<const W: usize>(path: &Path) -> Bits<W> {
    if path.is_endless() { Bits::EMPTY } else { Bits::ALL }
}

#[inline(always)]
fn assert_contract<const W: usize>(found: &Found<W>, to_move: Player, breadth: u8) {
    let creator_wins = found.winner == Player::Creator;
    debug_assert!(found.certain || !creator_wins, "Creator's wins are certain");
    debug_assert!(found.certain || breadth != FULL_BREADTH, "a full pass is certain");
    if creator_wins && to_move == Player::Creator {
        debug_assert!(
            found.best.is_some_and(|best| found.zone.contains(best.into())),
            "Creator's win names a move in its zone"
        );
    }
}
