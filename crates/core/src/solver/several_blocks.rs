//! What settles a node against q numbers a turn. Each rule keeps the contract at the top of `search.rs`.
//!
//! Supersets, twins, dominated moves, zones and symmetry are sound for the same reasons as in `standard.rs`: each argument has Breaker
//! answer with one number, and the rest of the turn can do Breaker no harm. Free threats and chains of single threats are
//! not, since one threat does not use up Breaker's turn.

use super::beck::BeckCount;
use super::defence::{Defence, Next};
use super::found::Found;
use super::needs::{Dominated, List, Needs, Weights, falling};
use super::order::Ranking;
use super::path::Path;
use super::search::{NodeRules, Search, kept_for_the_horizon};
use super::symmetry::keeping;
use super::trail::SliceResult;
use super::transpositions::PositionKey;
use crate::bits::Bits;
use crate::sequence::Player;

/// Against several blocks, only short needs lead anywhere.
const CREATOR_WEIGHTS: Weights = falling(4096, 60);

/// Runs one slice of a search, from the start of a turn.
pub fn run<const W: usize>(
    search: &mut Search<W>,
    needs: &List<W>,
    to_move: Player,
    path: Path,
) -> SliceResult<W> {
    if let Some(found) = search.begin(needs) {
        return Ok(found);
    }
    let rules = SeveralBlocks { q: path.blocks.into(), count: BeckCount::new(path.blocks) };
    search.node(&rules, needs.clone(), to_move, path)
}

struct SeveralBlocks {
    q: usize,
    count: BeckCount,
}

impl<const W: usize> NodeRules<W> for SeveralBlocks {
    #[inline(always)]
    fn creator<N: Needs<W>>(&self, search: &mut Search<W>, mut needs: N, path: Path) -> SliceResult<W> {
        search.enter(&mut needs, &path);
        if let Some(win) = needs.of_size(1).find_map(Bits::first) {
            return Ok(Found::won(Player::Creator, Bits::EMPTY).by(win));
        }
        // These two settle most positions, so they come before the cost of repacking, though they are then tried twice.
        if let Some(win) = needs.too_many_threats(self.q) {
            return Ok(Found::won(Player::Creator, win.zone).by(win.first));
        }
        let owned = path.owned.resize();
        if let Some(win) = search.table.known_win(owned, path.horizon, needs.numbers(), &mut search.steps) {
            return Ok(win);
        }
        if const { N::REPACK_AT > 0 } && needs.has_a_faster_form() {
            return search.repacked(self, &needs, Player::Creator, path);
        }
        let mut twins = Bits::EMPTY;
        let dominated = needs.simplify(|a, b| twins |= Bits::pair(a, b));
        // With two more numbers, only the threats that were just looked for could win.
        let mut found = if path.horizon <= 2 || self.count.is_small(&needs) {
            Found::won(Player::Breaker, needs.numbers())
        } else {
            self.recall_or_work_out(search, &needs, &dominated, path)?
        };
        if found.winner == Player::Breaker {
            found.zone |= twins | kept_for_the_horizon(&path);
        }
        Ok(found)
    }

    #[inline(always)]
    fn breaker(&self, search: &mut Search<W>, mut needs: impl Needs<W>, path: Path) -> SliceResult<W> {
        search.enter(&mut needs, &path);
        let threats = needs.threats();
        if threats.len() > self.q {
            return Ok(Found::won(Player::Creator, threats.into_iter().take(self.q + 1).collect()));
        }
        let mut defence = search.paused_defence().unwrap_or_else(|| Defence::new(self.q, threats));
        loop {
            let turn = match defence.next(&needs, &mut search.steps) {
                Next::Try(turn) => turn,
                Next::NothingYet if search.must_pause() => return Err(search.pause_in(defence)),
                Next::NothingYet => continue,
                Next::NoneLeft => return Ok(Found::won(Player::Creator, defence.zone)),
            };
            let next = Path {
                ply: path.ply.saturating_add(1),
                hash: turn.into_iter().fold(path.hash, Path::hash_with),
                symmetries: &keeping(path.symmetries, turn),
                ..path
            };
            let Ok(found) = search.node(self, needs.blocked_by(turn), Player::Creator, next) else {
                return Err(search.pause_in(defence));
            };
            search.leave_trail();
            if found.winner == Player::Breaker {
                return Ok(Found { zone: found.zone | turn, best: None, ..found });
            }
            // A zone from the table may hold numbers that were free in another position with the same needs.
            defence.refute(found.zone - turn, path.symmetries);
        }
    }

    #[inline(always)]
    fn after_claim(
        &self,
        search: &mut Search<W>,
        needs: &impl Needs<W>,
        index: usize,
        path: &Path,
    ) -> SliceResult<W> {
        let path = Path { owned: &(*path.owned | Bits::single(index)), ..*path };
        search.after_move(self, needs.claimed(index), Player::Creator, index, &path)
    }
}

impl SeveralBlocks {
    #[inline(always)]
    fn recall_or_work_out<const W: usize>(
        &self,
        search: &mut Search<W>,
        needs: &impl Needs<W>,
        dominated: &Dominated<W>,
        path: Path,
    ) -> SliceResult<W> {
        let key = PositionKey::of(needs.iter(), path.horizon);
        if let Some(found) = search.recall(key) {
            return Ok(found);
        }
        let steps_before = search.steps;
        let mut partnered = Bits::EMPTY;
        let found = if needs.find_partners(self.q, &mut search.steps, |a, b| partnered |= Bits::pair(a, b)) {
            Found::won(Player::Breaker, partnered)
        } else {
            let ranking = Ranking::new(needs, &CREATOR_WEIGHTS, 0);
            let weak = self.count.weak_moves(needs);
            search.by_creators_moves(self, needs, &ranking, dominated, |index| weak.contains(index), path)?
        };
        search.table.keep_if_won(path.owned.resize(), path.horizon, needs.numbers(), found);
        search.remember(key, found, steps_before);
        Ok(found)
    }
}
