//! The parts of the search that no answer shows from outside: narrow passes, symmetry, blocks and threads.

use std::collections::{HashMap, HashSet};
use std::sync::Barrier;

use super::allowance::Allowance;
use super::block::Block;
use super::found::{FULL_BREADTH, Found};
use super::needs::{List, Needs};
use super::passes::{BREADTHS, Root, Searcher, Width};
use super::path::{ENDLESS, Path};
use super::query::Solver;
use super::shared_search::SharedSearch;
use super::symmetry::Symmetry;
use crate::bits::Bits;
use crate::random::Random;
use crate::sequence::{BOARDS, Board, Number, PLAYERS, Player, Position, Rules};
use crate::task::Task;

fn opening(n: usize, k: usize, board: Board, first: Player) -> Position {
    Position::opening(Rules::new(n, k, board, first).unwrap())
}

fn played_at_random(mut position: Position, moves: usize, random: &mut Random) -> Position {
    for _ in 0..moves {
        let free: Vec<Number> = position.free().iter().collect();
        position = position.after(random.pick(&free).unwrap());
    }
    position
}

/// Plain minimax, which stops only at a winning move.
fn true_winner(
    needs: &List<1>,
    to_move: Player,
    seen: &mut HashMap<(Vec<Bits<1>>, Player), Player>,
) -> Player {
    if needs.has_finished_sequence() {
        return Player::Creator;
    }
    if needs.count() == 0 {
        return Player::Breaker;
    }
    let key = (needs.0.clone(), to_move);
    if let Some(&winner) = seen.get(&key) {
        return winner;
    }
    let wins = |index| true_winner(&needs.after(to_move, index), to_move.opponent(), seen) == to_move;
    let winner = if needs.numbers().into_iter().any(wins) { to_move } else { to_move.opponent() };
    seen.insert(key, winner);
    winner
}

/// Searches the whole board with no book and no block. Gives the result if it is certain, and the steps taken.
fn search<const W: usize>(
    solver: &Solver,
    position: &Position,
    symmetries: &[Symmetry],
    breadths: &[u8],
) -> (Option<Found<W>>, u64)
where
    Searcher: Width<W>,
{
    let needs = List::of(position);
    let root = Root { needs: &needs, to_move: position.to_move(), path: Path::root(ENDLESS, symmetries) };
    let mut allowance = Allowance::UNLIMITED;
    let found = Task::new(solver.searcher.search(root, breadths, &mut allowance)).finish();
    (found, allowance.used())
}

#[test]
fn a_narrow_pass_is_right_or_unsure_and_misleads_no_later_pass() {
    let mut random = Random::new(2003, 0);
    let mut seen = HashMap::new();
    let mut wins_found = 0;
    let mut wins_missed = 0;
    for _ in 0..150 {
        let n = 13 + random.below(3) as usize;
        let position = played_at_random(opening(n, 4, Board::Line, Player::Creator), 3, &mut random);
        let truth = true_winner(&List::of(&position), position.to_move(), &mut seen);
        let solver = Solver::default();
        let (narrow, _) = search::<1>(&solver, &position, &[], &[1]);
        assert!(narrow.is_none_or(|found| found.winner == truth), "{position:?}");
        if truth == Player::Creator {
            wins_found += usize::from(narrow.is_some());
            wins_missed += usize::from(narrow.is_none());
        }
        let (full, _) = search::<1>(&solver, &position, &[], &[FULL_BREADTH]);
        assert_eq!(full.unwrap().winner, truth, "{position:?}");
    }
    assert!(wins_found >= 5 && wins_missed >= 1, "{wins_found} found, {wins_missed} missed");
}

#[test]
fn a_win_that_the_narrowest_pass_misses_is_found_by_a_later_one() {
    let position = opening(28, 5, Board::Line, Player::Creator);
    let solver = Solver::default();
    assert!(search::<1>(&solver, &position, &[], &[1]).0.is_none());
    assert_eq!(search::<1>(&solver, &position, &[], &BREADTHS).0.unwrap().winner, Player::Creator);
}

#[test]
fn a_positions_symmetries_are_just_the_relabellings_that_keep_its_needs() {
    // The mirror image; and 12 turns for each of the factors 1, 5, 7 and 11, less the identity.
    assert_eq!(Symmetry::of(&opening(12, 4, Board::Line, Player::Creator)).len(), 1);
    assert_eq!(Symmetry::of(&opening(12, 4, Board::Wrap, Player::Creator)).len(), 47);

    let mut random = Random::new(2003, 1);
    let mut kept_after_moves = 0;
    for n in 5..=30 {
        for board in BOARDS {
            for moves in 0..3 {
                let position = played_at_random(opening(n, 4, board, Player::Creator), moves, &mut random);
                let needs: HashSet<Bits<1>> = List::of(&position).iter().collect();
                for symmetry in Symmetry::of(&position) {
                    let image =
                        |need: &Bits<1>| need.into_iter().map(|index| symmetry.apply(index)).collect();
                    assert_eq!(needs.iter().map(image).collect::<HashSet<_>>(), needs, "{symmetry:?}");
                    kept_after_moves += usize::from(moves > 0);
                }
            }
        }
    }
    assert!(kept_after_moves >= 100);
}

#[test]
fn symmetry_changes_no_winner_and_saves_work() {
    let mut steps_with = 0;
    let mut steps_without = 0;
    for n in 8..=17 {
        for (board, k) in [(Board::Line, 4), (Board::Wrap, 4), (Board::Wrap, 5)] {
            for first in PLAYERS {
                let position = opening(n, k, board, first);
                let with = search::<1>(&Solver::default(), &position, &Symmetry::of(&position), &BREADTHS);
                let without = search::<1>(&Solver::default(), &position, &[], &BREADTHS);
                assert_eq!(with.0.unwrap().winner, without.0.unwrap().winner, "{position:?}");
                steps_with += with.1;
                steps_without += without.1;
            }
        }
    }
    assert!(2 * steps_with < steps_without, "{steps_with} against {steps_without}");
}

#[test]
fn a_win_in_a_block_is_a_win_on_the_board_by_that_move_and_inside_that_zone() {
    let mut random = Random::new(2003, 2);
    let mut shifted_blocks = 0;
    for _ in 0..40 {
        let n = 49 + random.below(100) as usize;
        let board = random.pick(&BOARDS).unwrap();
        let position = played_at_random(opening(n, 4, board, Player::Creator), 6, &mut random);
        let solver = Solver::default();
        let verdict = Task::new(
            solver.win_in_a_block(position.as_standard().unwrap(), &mut Allowance::steps(u64::MAX)),
        )
        .finish();
        let verdict = verdict.unwrap();
        shifted_blocks += usize::from(Block::most_promising(&position).unwrap().offset > 0);

        let after = position.after(verdict.best.unwrap());
        let outside = after.free().iter().filter(|&number| !verdict.zone.contains(number)).collect();
        let confined = after.after_all(outside).with_turn(Player::Breaker);
        let (found, _) = search::<4>(&Solver::default(), &confined, &[], &BREADTHS);
        assert_eq!(found.unwrap().winner, Player::Creator, "{position:?}");
    }
    assert!(shifted_blocks >= 30);
}

#[test]
fn a_block_that_breaker_holds_says_nothing() {
    // Creator has 1, 31 and 61, and Breaker everything else but 91. No block holds that sequence.
    let mut position = opening(100, 4, Board::Line, Player::Creator);
    for number in position.rules().numbers().filter(|number| number.get() != 91) {
        let owner = if [1, 31, 61].contains(&number.get()) { Player::Creator } else { Player::Breaker };
        position = position.with_turn(owner).after(number);
    }
    let position = position.with_turn(Player::Creator);
    let solver = Solver::default();
    let allowance = &mut Allowance::steps(u64::MAX);
    assert!(Block::most_promising(&position).is_some());
    assert_eq!(Task::new(solver.win_in_a_block(position.as_standard().unwrap(), allowance)).finish(), None);
    assert_eq!(Task::new(solver.winner(&position, allowance)).finish(), Some(Player::Creator));
}

#[test]
fn a_shared_search_runs_on_several_threads_at_once() {
    let all_started = Barrier::new(3);
    let threads = SharedSearch::run(&mut [(); 3], |_, ()| {
        all_started.wait();
        std::thread::current().id()
    });
    assert_eq!(threads[0], std::thread::current().id());
    assert_eq!(threads.into_iter().collect::<HashSet<_>>().len(), 3);
}

/// This fails under a profile that leaves the search's assertions out.
#[test]
#[should_panic(expected = "past the horizon")]
fn the_tests_run_the_assertions() {
    Path::root(0, &[]).horizon_after(Player::Creator);
}
