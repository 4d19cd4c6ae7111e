//! What settles a node of the standard game. Each rule keeps the contract at the top of `search.rs`.

use super::found::{FULL_BREADTH, Found};
use super::needs::{Dominated, Incidence, List, Needs, SmallestForm, breaker_wins_by_count};
use super::order::Ranking;
use super::path::Path;
use super::search::{NodeRules, Search, kept_for_the_horizon};
use super::trail::{Paused, SliceResult};
use super::transpositions::PositionKey;
use crate::bits::Bits;
use crate::sequence::Player;

/// How many single threats the quick look for a forced win may chain. Longer chains are left to the search.
pub const QUICK_THREATS: usize = 4;
/// With more needs than this, Breaker has so many moves that it pays to look further for a forced win by Creator.
const MANY_NEEDS: usize = 200;
/// How many of Breaker's moves are tested for a pairing, before any is searched.
const MOVES_TESTED_FOR_A_PAIRING: usize = 6;

/// Runs one slice of a search.
pub fn run<const W: usize>(
    search: &mut Search<W>,
    needs: &List<W>,
    to_move: Player,
    path: Path,
) -> SliceResult<W> {
    if let Some(found) = search.begin(needs) {
        Ok(found)
    } else if needs.count() <= List::<W>::REPACK_AT {
        search.repacked(&Standard, needs, to_move, path)
    } else {
        search.node(&Standard, needs.clone(), to_move, path)
    }
}

/// As [`run`], for needs that fit the smallest form. It links no other form.
pub fn run_in_smallest_form(
    search: &mut Search<1>,
    needs: &List<1>,
    to_move: Player,
    path: Path,
) -> SliceResult<1> {
    if let Some(found) = search.begin(needs) {
        return Ok(found);
    }
    search.steps += needs.packing_cost();
    search.node(&Standard, SmallestForm::new(&mut Incidence::empty(), needs.iter()), to_move, path)
}

struct Standard;

impl<const W: usize> NodeRules<W> for Standard {
    /// Tries each way to settle the position, the cheapest first.
    #[inline(always)]
    fn creator<N: Needs<W>>(&self, search: &mut Search<W>, mut needs: N, path: Path) -> SliceResult<W> {
        search.enter(&mut needs, &path);
        if let Some(last) = needs.of_size(1).find_map(Bits::first) {
            return Ok(Found::won(Player::Creator, Bits::EMPTY).by(last));
        }
        // The constant test keeps the other forms from being linked through a form that never repacks.
        if const { N::REPACK_AT > 0 } && needs.has_a_faster_form() {
            return search.repacked(self, &needs, Player::Creator, path);
        }
        if let Some(win) = needs.forced_win(threats_within(&path), &mut search.steps) {
            return Ok(Found::won(Player::Creator, win.zone).by(win.first));
        }
        let mut twins = Bits::EMPTY;
        let dominated = needs.simplify(|a, b| twins |= Bits::pair(a, b));
        let danger = needs.danger();
        let mut found = if breaker_wins_by_count(danger, Player::Creator) {
            Found::won(Player::Breaker, needs.numbers())
        } else {
            recall_or_work_out(search, &needs, &dominated, danger, path)?
        };
        if found.winner == Player::Breaker {
            found.zone |= twins | kept_for_the_horizon(&path);
        }
        Ok(found)
    }

    /// These nodes are not stored: the table holds the positions after them.
    #[inline(always)]
    fn breaker(&self, search: &mut Search<W>, mut needs: impl Needs<W>, path: Path) -> SliceResult<W> {
        search.enter(&mut needs, &path);
        let threats = needs.threats();
        if threats.len() > 1 {
            let double_threat = threats.into_iter().take(2).collect();
            return Ok(Found::won(Player::Creator, double_threat));
        }
        match threats.first() {
            Some(threat) => by_blocking(search, &needs, threat, &path),
            None => by_breakers_moves(search, &needs, &path),
        }
    }
}

/// Looks the position up in the table, or else searches it and stores the result. Sound for the winner and the
/// distance: the key holds the horizon, and an entry from a narrower pass is used only if it is certain.
#[inline(always)]
fn recall_or_work_out<const W: usize>(
    search: &mut Search<W>,
    needs: &impl Needs<W>,
    dominated: &Dominated<W>,
    danger: u32,
    path: Path,
) -> SliceResult<W> {
    let key = PositionKey::of(needs.iter(), path.horizon);
    if let Some(found) = search.recall(key) {
        return Ok(found);
    }
    let steps_before = search.steps;
    let found = if let Some(found) = by_pairing(search, needs) {
        found
    } else if let Some(found) = by_free_threat(search, needs, path)? {
        found
    } else {
        search.by_creators_moves(
            &Standard,
            needs,
            &Ranking::for_creator(needs),
            dominated,
            #[inline(always)]
            |index| needs.is_weak(index, danger),
            path,
        )?
    };
    search.remember(key, found, steps_before);
    Ok(found)
}

/// Breaker wins if there is a pairing, and needs only its pairs. Sound for the winner and the distance.
#[inline(always)]
fn by_pairing<const W: usize>(search: &mut Search<W>, needs: &impl Needs<W>) -> Option<Found<W>> {
    let mut paired = Bits::EMPTY;
    let has_pairing = needs.find_pairing(&mut search.steps, |a, b| paired |= Bits::pair(a, b));
    has_pairing.then_some(Found::won(Player::Breaker, paired))
}

/// Plays a threat whose block is useless, and tries nothing else. Sound only for the winner, since the threat
/// uses up a claim.
#[inline(always)]
fn by_free_threat<const W: usize>(
    search: &mut Search<W>,
    needs: &impl Needs<W>,
    path: Path,
) -> Result<Option<Found<W>>, Paused> {
    if !path.is_endless() {
        return Ok(None);
    }
    let Some([taken, reply]) = needs.free_threat() else { return Ok(None) };
    let without_symmetries = Path { symmetries: &[], ..path };
    let found =
        search.node(&Standard, needs.claimed(taken).blocked(reply), Player::Creator, without_symmetries)?;
    Ok(Some(found.by(reply).by(taken)))
}

/// Blocks the one threat, since any other move loses at once. Sound for the winner and the distance.
#[inline(always)]
fn by_blocking<const W: usize>(
    search: &mut Search<W>,
    needs: &impl Needs<W>,
    threat: usize,
    path: &Path,
) -> SliceResult<W> {
    let mut found =
        search.after_move(&Standard, needs.blocked(threat), Player::Breaker, threat, path)?.by(threat);
    if found.winner == Player::Creator {
        found.best = None;
    }
    Ok(found)
}

/// Tries Breaker's moves, the most promising first. A forced win that Creator could start next must be met
/// inside its zone, which is sound for the winner and the distance.
#[inline(always)]
fn by_breakers_moves<const W: usize>(
    search: &mut Search<W>,
    needs: &impl Needs<W>,
    path: &Path,
) -> SliceResult<W> {
    debug_assert!(needs.threats().is_empty(), "a threat must be blocked");
    let threats = if needs.count() > MANY_NEEDS { threats_within(path) } else { 0 };
    let looming = needs.forced_win(threats, &mut search.steps).map(|win| win.zone);
    let ranking = Ranking::for_breaker(needs);
    let moves = looming.unwrap_or(needs.numbers());
    if let Some(found) = by_pairing_after_a_move(search, needs, &ranking, moves) {
        return Ok(Found { zone: found.zone | kept_for_the_horizon(path), ..found });
    }
    let mut tally = search.tally(moves, looming.unwrap_or_default());
    while let Some(index) = search.next_move(&ranking, &mut tally, FULL_BREADTH, path) {
        let found = search.try_move(&Standard, needs, Player::Breaker, index, &mut tally, path)?;
        if found.winner == Player::Breaker {
            return Ok(found.by(index));
        }
    }
    let had_nothing_to_block = tally.tried == 0;
    if had_nothing_to_block {
        debug_assert_eq!(needs.count(), 0);
        return Ok(Found::won(Player::Breaker, kept_for_the_horizon(path)));
    }
    Ok(Found::won(Player::Creator, tally.zone))
}

/// The move that looks best often leaves no pairing where the next few do, and testing them all costs less than searching
/// one. Sound for the winner and the distance.
#[inline(always)]
fn by_pairing_after_a_move<const W: usize>(
    search: &mut Search<W>,
    needs: &impl Needs<W>,
    ranking: &Ranking<W>,
    mut moves: Bits<W>,
) -> Option<Found<W>> {
    if !needs.may_soon_have_a_pairing() {
        return None;
    }
    for _ in 0..MOVES_TESTED_FOR_A_PAIRING {
        let index = ranking.best(moves)?;
        if let Some(found) = by_pairing(search, &needs.blocked(index)) {
            return Some(found.by(index));
        }
        moves -= Bits::single(index);
    }
    None
}

/// How many single threats a forced win may chain. The double threat and the finish take two more claims.
#[inline(always)]
fn threats_within(path: &Path) -> usize {
    QUICK_THREATS.min(path.horizon.saturating_sub(2).into())
}
