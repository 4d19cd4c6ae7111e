//! The depth-first search.
//!
//! Each result comes with a *zone*: the winner still wins if the loser is given every free number outside
//! it. So one refutation answers every move outside its zone, for either side.
//!
//! When its steps run out the search unwinds. Run again, it finds its finished work in the table.

use super::crew::Crew;
use super::needs::{Dominated, List, Needs, WHOLE, with_packed};
use super::order::Ranking;
use super::processor::tuned;
use super::symmetry::{Symmetry, fixing, images};
use super::table::{Key, Table, mix};
use crate::bits::Bits;
use crate::sequence::Player;

/// A horizon that no game reaches.
pub const ENDLESS: u8 = u8::MAX;
pub const FULL_BREADTH: u8 = u8::MAX;
/// How many single threats the quick look for a forced win may chain.
const QUICK_THREATS: usize = 4;
/// With more needs than this, Breaker has so many moves that a longer look for a looming win pays.
const MANY_NEEDS: usize = 200;
/// A slice is at least this many times as long as its way back down.
const SLICES_FOR_A_DESCENT: u64 = 8;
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
type Outcome<const W: usize> = Result<Found<W>, Paused>;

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

pub struct Search<'a, const W: usize> {
    pub table: &'a Table<W>,
    pub crew: Option<&'a Crew>,
    /// How many moves Creator tries at each node. Narrow passes find most wins far sooner.
    pub breadth: u8,
    pub step_limit: u64,
    pub steps: u64,
    pub stored: usize,
}

impl<const W: usize> Search<'_, W> {
    pub fn run(&mut self, needs: &List<W>, to_move: Player, path: Path) -> Outcome<W> {
        if needs.iter().any(Bits::is_empty) {
            Ok(Found::won(Player::Creator, Bits::EMPTY))
        } else if needs.count() <= List::<W>::REPACK_AT {
            self.repacked(needs, to_move, path)
        } else {
            self.node(needs.clone(), to_move, path)
        }
    }

    #[inline(never)]
    fn repacked(&mut self, needs: &impl Needs<W>, to_move: Player, path: Path) -> Outcome<W> {
        self.steps += 2 * needs.count() as u64 + 20 * (W * W) as u64;
        with_packed!(W, needs, |packed| self.node(packed, to_move, path))
    }

    #[inline(always)]
    fn node(&mut self, needs: impl Needs<W>, to_move: Player, path: Path) -> Outcome<W> {
        match to_move {
            Player::Creator => tuned(
                #[inline(always)]
                || self.creator(needs, path),
            ),
            Player::Breaker => tuned(
                #[inline(always)]
                || self.breaker(needs, path),
            ),
        }
    }

    #[inline(always)]
    fn creator<N: Needs<W>>(&mut self, mut needs: N, path: Path) -> Outcome<W> {
        let endless = path.horizon == ENDLESS;
        self.steps += needs.node_cost();
        if !endless {
            needs.drop_longer_than(path.horizon.into());
        }
        if let Some(last) = needs.of_size(1).find_map(Bits::first) {
            return Ok(Found::won(Player::Creator, Bits::EMPTY).by(last));
        }
        if (1..=N::REPACK_AT).contains(&needs.count()) {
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
            match self.table.get(key, self.breadth) {
                Some(found) => found,
                None => {
                    let steps_before = self.steps;
                    let found = self.creator_unsettled(&needs, &dominated, danger, path)?;
                    self.remember(key, found, steps_before)?
                }
            }
        };
        if found.winner == Player::Breaker {
            found.zone |= kept_by_breaker;
        }
        Ok(found)
    }

    /// Pauses only after storing something, so that every slice makes progress.
    #[inline(always)]
    fn remember(&mut self, key: Key, found: Found<W>, steps_before: u64) -> Outcome<W> {
        self.table.put(key, found, self.breadth, self.steps - steps_before);
        if self.stored == 0 {
            // So far it has only gone back down to where the last slice ended, which is costly on a large board.
            self.step_limit = self.step_limit.max(self.steps * SLICES_FOR_A_DESCENT);
        }
        self.stored += 1;
        if self.steps >= self.step_limit || self.crew.is_some_and(Crew::should_stop) {
            Err(Paused)
        } else {
            Ok(found)
        }
    }

    #[inline(always)]
    fn creator_unsettled(
        &mut self,
        needs: &impl Needs<W>,
        dominated: &Dominated<W>,
        danger: u32,
        path: Path,
    ) -> Outcome<W> {
        let mut held = Found::won(Player::Breaker, Bits::EMPTY);
        if needs.find_pairing(&mut self.steps, |a, b| held.zone |= Bits::single(a) | Bits::single(b)) {
            return Ok(held);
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
        let (mut untried, mut tried) = (needs.numbers() - dominated.numbers, 0);
        while let Some(index) = self.next_move(&ranking, untried, tried, self.breadth, &path) {
            untried -= Bits::single(index);
            if danger + needs.danger_through(index) < WHOLE {
                // Erdős and Selfridge again, with Breaker to move.
                held.zone = needs.numbers();
            } else if tried == usize::from(self.breadth) && self.breadth != FULL_BREADTH {
                return Ok(Found { certain: false, zone: needs.numbers(), ..held });
            } else {
                tried += 1;
                let found = self.after_move(needs.claimed(index), Player::Creator, index, &path)?;
                if found.winner == Player::Creator {
                    return Ok(found.by(index));
                }
                held.certain &= found.certain;
                held.zone |= found.zone;
                untried &= found.zone;
                if !path.symmetries.is_empty() {
                    (untried, held.zone) = (untried - images(path.symmetries, index), needs.numbers());
                }
            }
        }
        Ok(Found { zone: dominated.close(held.zone), ..held })
    }

    #[inline(always)]
    fn breaker(&mut self, mut needs: impl Needs<W>, path: Path) -> Outcome<W> {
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
        let (mut untried, mut zone, mut tried) =
            (looming.unwrap_or(needs.numbers()), looming.unwrap_or_default(), 0);
        while let Some(index) = self.next_move(&ranking, untried, tried, FULL_BREADTH, &path) {
            tried += 1;
            let found = self.after_move(needs.blocked(index), Player::Breaker, index, &path)?;
            if found.winner == Player::Breaker {
                return Ok(found.by(index));
            }
            zone |= found.zone;
            untried &= found.zone - Bits::single(index);
            if !path.symmetries.is_empty() {
                (untried, zone) = (untried - images(path.symmetries, index), needs.numbers());
            }
        }
        Ok(match tried {
            0 => Found::won(Player::Breaker, if path.horizon == ENDLESS { Bits::EMPTY } else { Bits::ALL }),
            _ => Found::won(Player::Creator, zone),
        })
    }

    #[inline(always)]
    fn after_move(&mut self, needs: impl Needs<W>, mover: Player, index: usize, path: &Path) -> Outcome<W> {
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

    #[inline(always)]
    fn next_move(
        &self,
        ranking: &Ranking<W>,
        untried: Bits<W>,
        tried: usize,
        breadth: u8,
        path: &Path,
    ) -> Option<usize> {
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
