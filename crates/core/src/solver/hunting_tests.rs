//! The hunt against the depth-first search, which the other tests hold to plain minimax.

use super::allowance::{Allowance, SLICE};
use super::by_hand::forcing_move;
use super::hunt::{HuntRoot, hunt_slice};
use super::needs::List;
use super::order::most_promising_first;
use super::passes::{BREADTHS, Root};
use super::path::{ENDLESS, Path};
use super::query::Solver;
use super::transpositions::TranspositionTable;
use super::verdict::Verdict;
use crate::random::Random;
use crate::sequence::{Board, Number, Player, Position, Rules};
use crate::task::Task;

/// Each side picks among its best few moves, and Breaker the less carefully.
fn middle_game(n: usize, moves: usize, random: &mut Random) -> Position {
    let mut position = Position::opening(Rules::new(n, 6, Board::Line, Player::Creator).unwrap());
    for _ in 0..moves {
        let mut free: Vec<Number> = position.free().iter().collect();
        most_promising_first(&position, &mut free);
        let choices = if position.to_move() == Player::Creator { 4 } else { 10 };
        position = position.after(random.pick(&free[..choices]).unwrap());
    }
    position
}

fn hunted(position: &Position) -> Option<Verdict> {
    let solver = Solver::new(1 << 24, 1);
    Task::new(solver.win_by_hunting(position.as_standard().unwrap(), &mut Allowance::steps(4_000_000)))
        .finish()
}

/// The winner by the passes alone, once Breaker has every number that the verdict does not rely on.
fn winner_inside_the_zone(position: &Position, verdict: Verdict) -> Player {
    let after = verdict.best.map_or(*position, |best| position.after(best));
    let outside = after.free().iter().filter(|&number| !verdict.zone.contains(number)).collect();
    let needs = List::<4>::of(&after.after_all(outside));
    let root = Root { needs: &needs, to_move: Player::Breaker, path: Path::root(ENDLESS, &[]) };
    let solver = Solver::default();
    Task::new(solver.searcher.search(root, &BREADTHS, &mut Allowance::steps(u64::MAX)))
        .finish()
        .unwrap()
        .winner
}

#[test]
fn a_hunted_win_is_a_win_by_that_move_and_inside_that_zone() {
    let mut random = Random::new(2026, 0);
    let (mut wins, mut failures, mut wins_in_a_block) = (0, 0, 0);
    for _ in 0..60 {
        let n = 52 + random.below(24) as usize;
        let position = middle_game(n, 8 + random.below(4) as usize, &mut random);
        let Some(verdict) = hunted(&position) else {
            failures += 1;
            continue;
        };
        assert_eq!(verdict.best.is_some(), position.to_move() == Player::Creator, "{position:?}");
        assert_eq!(winner_inside_the_zone(&position, verdict), Player::Creator, "{position:?}");
        wins += 1;
        wins_in_a_block += usize::from(n > 64);
    }
    assert!(wins >= 15 && failures >= 3 && wins_in_a_block >= 5, "{wins}, {failures}, {wins_in_a_block}");
}

#[test]
fn wins_that_are_known_from_other_replies_and_other_lines_are_wins() {
    let solver = Solver::new(1 << 26, 1);
    let mut wins_with_no_search = 0;
    for n in [70, 64, 60, 56] {
        let start = middle_game(n, 9, &mut Random::new(2026, 2));
        for position in start.free().iter().map(|reply| start.after(reply)) {
            let (searched, mut allowance) = (solver.positions(), Allowance::steps(400_000));
            let hunt = solver.win_by_hunting(position.as_standard().unwrap(), &mut allowance);
            let Some(verdict) = Task::new(hunt).finish() else { continue };
            assert_eq!(winner_inside_the_zone(&position, verdict), Player::Creator, "{position:?}");
            let is_forced = forcing_move(&position).is_some();
            wins_with_no_search += usize::from(!is_forced && solver.positions() == searched);
        }
    }
    assert!(wins_with_no_search >= 20, "{wins_with_no_search}");
}

#[test]
fn a_hunt_finds_no_win_where_breaker_has_one() {
    let mut random = Random::new(2026, 1);
    let mut breakers_wins = 0;
    for _ in 0..40 {
        let mut position = middle_game(56, 4, &mut random);
        // Breaker's head start brings the position within reach of a full search.
        for _ in 0..5 + random.below(3) {
            let mut free: Vec<Number> = position.free().iter().collect();
            position = position.with_turn(Player::Breaker);
            most_promising_first(&position, &mut free);
            position = position.after(free[0]);
        }
        let needs = List::<1>::of(&position);
        let root = Root { needs: &needs, to_move: position.to_move(), path: Path::root(ENDLESS, &[]) };
        let solver = Solver::default();
        let found =
            Task::new(solver.searcher.search(root, &BREADTHS, &mut Allowance::steps(2_000_000))).finish();
        if found.is_some_and(|found| found.winner == Player::Breaker) {
            assert_eq!(hunted(&position), None, "{position:?}");
            breakers_wins += 1;
        }
    }
    assert!(breakers_wins >= 10, "{breakers_wins}");
}

#[test]
fn a_tree_that_is_shrunk_again_and_again_still_wins() {
    const ROOM: usize = 1 << 15;
    let opening = Position::opening(Rules::new(64, 6, Board::Line, Player::Creator).unwrap());
    let position =
        [32, 33, 38, 20].into_iter().fold(opening, |at, number| at.after(Number::new(number).unwrap()));
    let owned = position.owned_by(Player::Creator).0.resize();
    let mut hunt_root = HuntRoot::new(List::of(&position), owned, Player::Creator);
    let mut table = TranspositionTable::default();
    table.make_room(1 << 18, usize::MAX);
    let mut shrinks = 0;
    while hunt_slice(&mut hunt_root, &table, SLICE).found.is_none() {
        if hunt_root.tree.bytes() > ROOM {
            hunt_root.tree.shrink_to(ROOM / 2);
            assert!(hunt_root.tree.bytes() <= ROOM / 2);
            shrinks += 1;
        }
    }
    assert_eq!(hunt_root.found.unwrap().winner, Player::Creator);
    assert!(shrinks >= 2, "{shrinks}");
}
