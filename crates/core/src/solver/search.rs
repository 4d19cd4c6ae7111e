//! The depth-first search.
//!
//! Each result comes with a *zone*: the winner still wins if the loser is given every free number outside
//! it. So one refutation answers every move outside its zone, for either side.
//!
//! It runs in slices. At the end of one it unwinds, and each node leaves its [`Tally`] on a [`Trail`]. The
//! next slice follows the trail straight back down. So a search can stop before any move and lose nothing.

use super::allowance::SLICE;
use super::crew::Crew;
use super::needs::{Dominated, Incidence, List, Needs, SmallestForm, WHOLE, with_packed};
use super::order::Ranking;
use super::processor::tuned;
use super::symmetry::{Symmetry, fixing, images};
use super::table::{Key, Table, mix};
use crate::bits::Bits;
use crate::sequence::Player;
use crate::task::with_stack;

/// A horizon that no game reaches.
pub const ENDLESS: u8 = u8::MAX;
pub const FULL_BREADTH: u8 = u8::MAX;
/// How many single threats the quick look for a forced win may chain.
const QUICK_THREATS: usize = 4;
/// With more needs than this, Breaker has so many moves that a longer look for a looming win pays.
const MANY_NEEDS: usize = 200;
/// On a large board the way back down is costly, so a slice goes on for this many times as long.
const WORK_FOR_A_DESCENT: u64 = 8;
/// The most new work in one slice. It bounds the wait for a time limit, Ctrl-C or a cancellation.
pub const LONGEST_SLICE: u64 = 16 * SLICE;
/// Where threads take different moves. Nearer the root a needless move costs too much; deeper, too little is shared.
const SHARED_PLIES: std::ops::Range<u8> = 2..12;

#[derive(Clone, Copy, Debug)]
pub struct Found<const W: usize> {
    pub winner: Player,
    /// False where Breaker held only because some of Creator's moves were not tried.
    pub certain: bool,
    pub best: Option<u8>,
    pub zone: Bits<W>,
}

impl<const W: usize> Found<W> {
    #[inline(always)]
    fn won(winner: Player, zone: Bits<W>) -> Self {
        Self { winner, certain: true, best: None, zone }
    }

    /// The same result, one move earlier, by that move.
    #[inline(always)]
    fn by(self, index: usize) -> Self {
        Self { best: Some(index as u8), zone: self.zone | Bits::single(index), ..self }
    }
}

pub struct Paused;
pub type SliceResult<const W: usize> = Result<Found<W>, Paused>;

/// How a node was reached.
#[derive(Clone, Copy)]
pub struct Path<'a> {
    /// How many more numbers Creator may claim.
    horizon: u8,
    ply: u8,
    hash: u64,
    symmetries: &'a [Symmetry],
}

impl<'a> Path<'a> {
    pub fn root(horizon: u8, symmetries: &'a [Symmetry]) -> Self {
        Self { horizon, ply: 0, hash: 0, symmetries }
    }

    fn hash_after(&self, index: usize) -> u64 {
        mix(self.hash + 1 + index as u64) >> 1
    }
}

/// How far a node has got through its moves.
#[derive(Clone, Copy)]
struct Tally<const W: usize> {
    untried: Bits<W>,
    tried: usize,
    /// The zones of the refutations so far, together.
    zone: Bits<W>,
    /// Whether all those refutations are certain.
    certain: bool,
    /// The move that was being searched when the slice ended.
    interrupted: Option<usize>,
}

/// Where a paused search stands: a tally for each node with a choice of moves, the deepest first. It serves
/// only a search of the same position, horizon and breadth.
#[derive(Clone, Default)]
pub struct Trail<const W: usize>(Vec<Tally<W>>);

/// One thread's slice of a search.
pub struct Search<'a, const W: usize> {
    table: &'a Table<W>,
    crew: Option<&'a Crew>,
    trail: &'a mut Trail<W>,
    slice: Slice,
    /// No move is started once `steps` has reached this.
    pause_at: u64,
    pub steps: u64,
    pub stored: usize,
}

/// What a slice is to do.
#[derive(Clone, Copy)]
pub struct Slice {
    /// How many moves Creator tries at each node. Narrow passes find most wins far sooner.
    pub breadth: u8,
    /// The steps of new work, after the way back down.
    pub steps: u64,
    /// What is left of the allowance. This ends the slice even on the way down.
    pub most_steps: u64,
}

impl Search<'_, 1> {
    /// As [`Self::run`], for needs that fit the smallest form. It links no other form.
    pub fn run_in_smallest_form(&mut self, needs: &List<1>, to_move: Player, path: Path) -> SliceResult<1> {
        if let Some(found) = self.begin(needs) {
            return Ok(found);
        }
        self.steps += packing_cost(needs);
        self.node(SmallestForm::new(&mut Incidence::empty(), needs.iter()), to_move, path)
    }
}

#[inline(always)]
fn packing_cost<const W: usize>(needs: &impl Needs<W>) -> u64 {
    (2 * needs.count() + 20 * W * W) as u64
}

impl<'a, const W: usize> Search<'a, W> {
    pub fn new(table: &'a Table<W>, crew: Option<&'a Crew>, trail: &'a mut Trail<W>, slice: Slice) -> Self {
        Self { table, crew, trail, slice, pause_at: slice.most_steps, steps: 0, stored: 0 }
    }

    /// Who wins, unless the slice ends first. Creator's wins are always certain.
    pub fn run(&mut self, needs: &List<W>, to_move: Player, path: Path) -> SliceResult<W> {
        if let Some(found) = self.begin(needs) {
            Ok(found)
        } else if needs.count() <= List::<W>::REPACK_AT {
            self.repacked(needs, to_move, path)
        } else {
            self.node(needs.clone(), to_move, path)
        }
    }

    /// Starts a slice. Gives the result if Creator has already won.
    fn begin(&mut self, needs: &List<W>) -> Option<Found<W>> {
        if self.trail.0.is_empty() {
            self.end_descent();
        }
        let has_won = needs.iter().any(Bits::is_empty);
        has_won.then_some(Found::won(Player::Creator, Bits::EMPTY))
    }

    /// Packed needs are large, so they must stay out of the frames that every move adds to the stack.
    #[inline(never)]
    fn repacked(&mut self, needs: &impl Needs<W>, to_move: Player, path: Path) -> SliceResult<W> {
        self.steps += packing_cost(needs);
        with_packed!(W, needs, |packed| self.node(packed, to_move, path))
    }

    /// No need may be empty.
    #[inline(always)]
    fn node(&mut self, needs: impl Needs<W>, to_move: Player, path: Path) -> SliceResult<W> {
        with_stack(
            #[inline(always)]
            || match to_move {
                Player::Creator => tuned(
                    #[inline(always)]
                    || self.creator(needs, path),
                ),
                Player::Breaker => tuned(
                    #[inline(always)]
                    || self.breaker(needs, path),
                ),
            },
        )
    }

    /// Creator is to move. Tries each way to settle the position with no search, the cheapest first.
    #[inline(always)]
    fn creator<N: Needs<W>>(&mut self, mut needs: N, path: Path) -> SliceResult<W> {
        let endless = path.horizon == ENDLESS;
        self.steps += needs.node_cost();
        if !endless {
            needs.drop_longer_than(path.horizon.into());
        }
        if let Some(last) = needs.of_size(1).find_map(Bits::first) {
            return Ok(Found::won(Player::Creator, Bits::EMPTY).by(last));
        }
        if const { N::REPACK_AT > 0 } && (1..=N::REPACK_AT).contains(&needs.count()) {
            return self.repacked(&needs, Player::Creator, path);
        }
        // The double threat and the finish take two claims.
        if let Some(win) =
            needs.forced_win(QUICK_THREATS.min(path.horizon.saturating_sub(2).into()), &mut self.steps)
        {
            return Ok(Found::won(Player::Creator, win.zone).by(win.first));
        }
        // Needs beyond the horizon would come back if Creator were given numbers, so there Breaker keeps all.
        let mut kept_by_breaker = if endless { Bits::EMPTY } else { Bits::ALL };
        let dominated = needs.simplify(|a, b| kept_by_breaker |= Bits::single(a) | Bits::single(b));
        let danger = needs.danger();
        let mut found = if danger < WHOLE / 2 {
            // Erdős and Selfridge: Breaker can keep the danger from ever reaching a whole sequence.
            Found::won(Player::Breaker, needs.numbers())
        } else {
            let key = Key::of(needs.iter(), path.horizon);
            match self.table.get(key, self.slice.breadth) {
                Some(found) => found,
                None => {
                    let steps_before = self.steps;
                    let found = self.creator_unsettled(&needs, &dominated, danger, path)?;
                    debug_assert!(found.certain || found.winner == Player::Breaker);
                    self.table.put(key, found, self.slice.breadth, self.steps - steps_before);
                    self.stored += 1;
                    found
                }
            }
        };
        if found.winner == Player::Breaker {
            found.zone |= kept_by_breaker;
        }
        Ok(found)
    }

    /// Creator is to move, has no threat, and is beaten neither by the count nor by the table. A pairing or a
    /// free threat still saves trying Creator's moves.
    #[inline(always)]
    fn creator_unsettled(
        &mut self,
        needs: &impl Needs<W>,
        dominated: &Dominated<W>,
        danger: u32,
        path: Path,
    ) -> SliceResult<W> {
        let mut paired = Bits::EMPTY;
        if needs.find_pairing(&mut self.steps, |a, b| paired |= Bits::single(a) | Bits::single(b)) {
            return Ok(Found::won(Player::Breaker, paired));
        }
        if let Some([taken, reply]) = needs.free_threat().filter(|_| path.horizon == ENDLESS) {
            let found = self.node(
                needs.claimed(taken).blocked(reply),
                Player::Creator,
                Path { symmetries: &[], ..path },
            )?;
            return Ok(found.by(reply).by(taken));
        }
        let ranking = Ranking::for_creator(needs);
        let breadth = self.slice.breadth;
        let mut tally = self.tally(needs.numbers() - dominated.numbers, Bits::EMPTY);
        while let Some(index) = self.next_move(&ranking, &mut tally, breadth, &path) {
            self.steps += needs.move_cost();
            // Erdős and Selfridge again, with Breaker to move.
            let is_weak = danger + needs.danger_through(index) < WHOLE;
            if is_weak {
                tally.untried -= Bits::single(index);
                tally.zone = needs.numbers();
                continue;
            }
            let is_past_breadth = breadth != FULL_BREADTH && tally.tried == usize::from(breadth);
            if is_past_breadth {
                return Ok(Found { certain: false, ..Found::won(Player::Breaker, needs.numbers()) });
            }
            let found = self.try_move(needs, Player::Creator, index, &mut tally, &path)?;
            if found.winner == Player::Creator {
                return Ok(found.by(index));
            }
        }
        Ok(Found { certain: tally.certain, ..Found::won(Player::Breaker, dominated.close(tally.zone)) })
    }

    /// Breaker is to move. These nodes are not stored: the table holds the positions after them.
    #[inline(always)]
    fn breaker(&mut self, mut needs: impl Needs<W>, path: Path) -> SliceResult<W> {
        self.steps += needs.node_cost();
        if path.horizon != ENDLESS {
            needs.drop_longer_than(path.horizon.into());
        }
        let threats = needs.of_size(1).fold(Bits::EMPTY, |all, need| all | need);
        if threats.len() > 1 {
            return Ok(Found::won(Player::Creator, threats.into_iter().take(2).collect()));
        }
        if let Some(block) = threats.first() {
            let found = self.after_move(needs.blocked(block), Player::Breaker, block, &path)?.by(block);
            return Ok(Found { best: found.best.filter(|_| found.winner == Player::Breaker), ..found });
        }
        // A forced win that Creator could start next must be met inside its zone.
        let chain = if needs.count() > MANY_NEEDS {
            QUICK_THREATS.min(path.horizon.saturating_sub(2).into())
        } else {
            0
        };
        let looming = needs.forced_win(chain, &mut self.steps).map(|win| win.zone);
        let ranking = Ranking::for_breaker(&needs);
        let mut tally = self.tally(looming.unwrap_or(needs.numbers()), looming.unwrap_or_default());
        while let Some(index) = self.next_move(&ranking, &mut tally, FULL_BREADTH, &path) {
            let found = self.try_move(&needs, Player::Breaker, index, &mut tally, &path)?;
            if found.winner == Player::Breaker {
                return Ok(found.by(index));
            }
        }
        Ok(match tally.tried {
            0 => Found::won(Player::Breaker, if path.horizon == ENDLESS { Bits::EMPTY } else { Bits::ALL }),
            _ => Found::won(Player::Creator, tally.zone),
        })
    }

    /// The tally that this node left on the trail, or else a fresh one.
    #[inline(always)]
    fn tally(&mut self, untried: Bits<W>, zone: Bits<W>) -> Tally<W> {
        let Some(tally) = self.trail.0.pop() else {
            return Tally { untried, tried: 0, zone, certain: true, interrupted: None };
        };
        debug_assert!(tally.untried.is_within(untried), "the trail must lead to the node that left it");
        if self.trail.0.is_empty() {
            self.end_descent();
        }
        tally
    }

    /// Starts the slice's new work.
    #[cold]
    fn end_descent(&mut self) {
        self.trail.0.clear();
        let work = (self.steps * WORK_FOR_A_DESCENT).max(self.slice.steps).min(LONGEST_SLICE);
        self.pause_at = self.slice.most_steps.min(self.steps + work);
    }

    /// Searches one move of several. The tally counts it as refuted, with every move that the refutation
    /// also answers, so a node that finds a win must return at once. Only here does a slice end.
    #[inline(always)]
    fn try_move(
        &mut self,
        needs: &impl Needs<W>,
        mover: Player,
        index: usize,
        tally: &mut Tally<W>,
        path: &Path,
    ) -> SliceResult<W> {
        debug_assert!(tally.untried.contains(index));
        let must_pause = self.steps >= self.pause_at || self.crew.is_some_and(Crew::should_stop);
        let outcome = if must_pause {
            Err(Paused)
        } else {
            self.after_move(needs.after(mover, index), mover, index, path)
        };
        let Ok(found) = outcome else {
            self.trail.0.push(Tally { interrupted: Some(index), ..*tally });
            return Err(Paused);
        };
        if !self.trail.0.is_empty() {
            // Another thread or task has settled a position on the trail.
            self.end_descent();
        }
        tally.tried += 1;
        tally.certain &= found.certain;
        tally.zone |= found.zone;
        tally.untried &= found.zone - Bits::single(index);
        if !path.symmetries.is_empty() {
            self.steps += path.symmetries.len() as u64;
            tally.untried -= images(path.symmetries, index);
            tally.zone = needs.numbers();
        }
        Ok(found)
    }

    #[inline(always)]
    fn after_move(
        &mut self,
        needs: impl Needs<W>,
        mover: Player,
        index: usize,
        path: &Path,
    ) -> SliceResult<W> {
        let crew = self.crew.filter(|_| SHARED_PLIES.contains(&path.ply));
        let next = Path {
            horizon: path.horizon - u8::from(mover == Player::Creator && path.horizon != ENDLESS),
            ply: path.ply.saturating_add(1),
            hash: crew.map_or(0, |_| path.hash_after(index)),
            symmetries: &fixing(path.symmetries, index),
        };
        crew.inspect(|crew| crew.mark(next.hash, true));
        let found = self.node(needs, mover.opponent(), next);
        crew.inspect(|crew| crew.mark(next.hash, false));
        found
    }

    /// The interrupted move if there is one, and otherwise the best that no other thread is in.
    #[inline(always)]
    fn next_move(
        &self,
        ranking: &Ranking<W>,
        tally: &mut Tally<W>,
        breadth: u8,
        path: &Path,
    ) -> Option<usize> {
        if let Some(index) = tally.interrupted.take() {
            return Some(index);
        }
        let Tally { untried, tried, .. } = *tally;
        let best = ranking.best(untried)?;
        let Some(crew) = self.crew.filter(|_| tried > 0 && SHARED_PLIES.contains(&path.ply)) else {
            return Some(best);
        };
        // A move that a lone thread would never reach in this pass is no help.
        let mut rest = untried;
        let in_order =
            std::iter::from_fn(|| ranking.best(rest).inspect(|&index| rest -= Bits::single(index)));
        in_order
            .take(usize::from(breadth).saturating_sub(tried))
            .find(|&index| !crew.is_busy(path.hash_after(index)))
            .or(Some(best))
    }
}
