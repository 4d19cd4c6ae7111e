//! The depth-first search against q numbers a turn. Its nodes keep the contract at the top of the standard `search.rs`.
//!
//! Supersets, twins, dominated moves, zones and symmetry are sound for the same reasons as there: each argument has Breaker
//! answer with one number, and the rest of the turn can do Breaker no harm. Free threats and chains of single threats are
//! not, since one threat does not use up Breaker's turn.

use super::beck::BeckCount;
use super::defence::{Defence, Next};
use super::found::{FULL_BREADTH, Found};
use super::needs::{Dominated, List, Needs, Weights, falling, with_packed};
use super::order::Ranking;
use super::path::Path;
use super::processor::with_cpu_features;
use super::search::{Search, kept_for_the_horizon};
use super::symmetry::keeping;
use super::trail::{Paused, SliceResult};
use super::transpositions::PositionKey;
use crate::bits::Bits;
use crate::sequence::Player;
use crate::task::with_stack;

/// Against several blocks, only short needs lead anywhere.
const CREATOR_WEIGHTS: Weights = falling(4096, 60);

struct BiasedSearch<'s, 'a, const W: usize> {
    search: &'s mut Search<'a, W>,
    q: usize,
    /// Creator's numbers at the node that is being searched.
    owned: Bits<W>,
    count: BeckCount,
}

/// Runs one slice of a search, from the start of a turn.
pub fn run_against_blocks<const W: usize>(
    search: &mut Search<W>,
    needs: &List<W>,
    to_move: Player,
    path: Path,
) -> SliceResult<W> {
    if let Some(found) = search.begin(needs) {
        return Ok(found);
    }
    let mut search = BiasedSearch {
        search,
        owned: path.owned.resize(),
        q: path.blocks.into(),
        count: BeckCount::new(path.blocks),
    };
    search.node(needs.clone(), to_move, path)
}

impl<const W: usize> BiasedSearch<'_, '_, W> {
    #[inline(never)]
    fn repacked(&mut self, needs: &impl Needs<W>, path: Path) -> SliceResult<W> {
        self.search.steps += needs.packing_cost();
        with_packed!(W, needs, |packed| self.node(packed, Player::Creator, path))
    }

    #[inline(always)]
    fn node(&mut self, needs: impl Needs<W>, to_move: Player, path: Path) -> SliceResult<W> {
        with_stack(
            #[inline(always)]
            || match to_move {
                Player::Creator => with_cpu_features(
                    #[inline(always)]
                    || self.creator(needs, path),
                ),
                Player::Breaker => with_cpu_features(
                    #[inline(always)]
                    || self.breaker(needs, path),
                ),
            },
        )
    }

    #[inline(always)]
    fn creator<N: Needs<W>>(&mut self, mut needs: N, path: Path) -> SliceResult<W> {
        self.search.enter(&mut needs, &path);
        if let Some(win) = needs.of_size(1).find_map(Bits::first) {
            return Ok(Found::won(Player::Creator, Bits::EMPTY).by(win));
        }
        if let Some(win) = needs.too_many_threats(self.q) {
            return Ok(Found::won(Player::Creator, win.zone).by(win.first));
        }
        if let Some(win) = self.known_win(&needs, &path) {
            return Ok(win);
        }
        if const { N::REPACK_AT > 0 } && (1..=N::REPACK_AT).contains(&needs.count()) {
            return self.repacked(&needs, path);
        }
        let mut twins = Bits::EMPTY;
        let dominated = needs.simplify(|a, b| twins |= Bits::pair(a, b));
        // With two more numbers, only the threats that were just looked for could win.
        let mut found = if path.horizon <= 2 || self.count.is_small(&needs) {
            Found::won(Player::Breaker, needs.numbers())
        } else {
            self.recall_or_work_out(&needs, &dominated, path)?
        };
        if found.winner == Player::Breaker {
            found.zone |= twins | kept_for_the_horizon(&path);
        }
        Ok(found)
    }

    #[inline(always)]
    fn known_win(&mut self, needs: &impl Needs<W>, path: &Path) -> Option<Found<W>> {
        let wins = self.search.table.known_wins();
        let (zone, first) = wins.find(self.owned, path.horizon, needs.numbers(), &mut self.search.steps)?;
        Some(Found::won(Player::Creator, zone).by(first.into()))
    }

    #[inline(always)]
    fn recall_or_work_out(
        &mut self,
        needs: &impl Needs<W>,
        dominated: &Dominated<W>,
        path: Path,
    ) -> SliceResult<W> {
        let key = PositionKey::of(needs.iter(), path.horizon);
        if let Some(found) = self.search.recall(key) {
            return Ok(found);
        }
        let steps_before = self.search.steps;
        let mut partnered = Bits::EMPTY;
        let found =
            if needs.find_partners(self.q, &mut self.search.steps, |a, b| partnered |= Bits::pair(a, b)) {
                Found::won(Player::Breaker, partnered)
            } else {
                self.by_creators_moves(needs, dominated, path)?
            };
        if let (Player::Creator, Some(first)) = (found.winner, found.best) {
            let table = self.search.table;
            table.known_wins().add(
                self.owned,
                path.horizon,
                (found.zone & needs.numbers(), first),
                table.bytes(),
            );
        }
        self.search.remember(key, found, steps_before);
        Ok(found)
    }

    #[inline(always)]
    fn by_creators_moves(
        &mut self,
        needs: &impl Needs<W>,
        dominated: &Dominated<W>,
        path: Path,
    ) -> SliceResult<W> {
        let ranking = Ranking::new(needs, &CREATOR_WEIGHTS, 0);
        let weak = self.count.weak_moves(needs);
        let breadth = self.search.breadth();
        let mut tally = self.search.tally(needs.numbers() - dominated.numbers, Bits::EMPTY);
        while let Some(index) = self.search.next_move(&ranking, &mut tally, breadth, &path) {
            if weak.contains(index) {
                tally.untried -= Bits::single(index);
                tally.zone = needs.numbers();
                continue;
            }
            if breadth != FULL_BREADTH && tally.tried == usize::from(breadth) {
                return Ok(Found { certain: false, ..Found::won(Player::Breaker, needs.numbers()) });
            }
            let result =
                if self.search.must_pause() { Err(Paused) } else { self.after_claim(needs, index, &path) };
            let found = self.search.count_move(result, needs, index, &mut tally, &path)?;
            if found.winner == Player::Creator {
                return Ok(found.by(index));
            }
        }
        Ok(Found { certain: tally.certain, ..Found::won(Player::Breaker, dominated.close(tally.zone)) })
    }

    #[inline(always)]
    fn after_claim(&mut self, needs: &impl Needs<W>, index: usize, path: &Path) -> SliceResult<W> {
        let shared_search = self.search.shared_search_at(path);
        let next = Path {
            horizon: path.horizon_after(Player::Creator),
            ply: path.ply.saturating_add(1),
            hash: path.hash_after(index),
            symmetries: &keeping(path.symmetries, Bits::<W>::single(index)),
            ..*path
        };
        shared_search.inspect(|shared_search| shared_search.enter(next.hash));
        self.owned |= Bits::single(index);
        let result = self.node(needs.claimed(index), Player::Breaker, next);
        self.owned -= Bits::single(index);
        shared_search.inspect(|shared_search| shared_search.leave(next.hash));
        result
    }

    #[inline(always)]
    fn breaker(&mut self, mut needs: impl Needs<W>, path: Path) -> SliceResult<W> {
        self.search.enter(&mut needs, &path);
        let threats = needs.threats();
        if threats.len() > self.q {
            return Ok(Found::won(Player::Creator, threats.into_iter().take(self.q + 1).collect()));
        }
        let mut defence = self.search.paused_defence().unwrap_or_else(|| Defence::new(self.q, threats));
        loop {
            let turn = match defence.next(&needs, &mut self.search.steps) {
                Next::Try(turn) => turn,
                Next::NothingYet if self.search.must_pause() => return Err(self.search.pause_in(defence)),
                Next::NothingYet => continue,
                Next::NoneLeft => return Ok(Found::won(Player::Creator, defence.zone)),
            };
            let next = Path {
                ply: path.ply.saturating_add(1),
                hash: turn.into_iter().fold(path.hash, Path::hash_with),
                symmetries: &keeping(path.symmetries, turn),
                ..path
            };
            let Ok(found) = self.node(needs.blocked_by(turn), Player::Creator, next) else {
                return Err(self.search.pause_in(defence));
            };
            self.search.leave_trail();
            if found.winner == Player::Breaker {
                return Ok(Found { zone: found.zone | turn, best: None, ..found });
            }
            // A zone from the table may hold numbers that were free in another position with the same needs.
            defence.refute(found.zone - turn, path.symmetries);
        }
    }
}
