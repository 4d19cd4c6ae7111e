//! The corners of the limits. Everything runs on a stack of 1 MB, which is all that Windows gives a program.
//! Nothing here is timed: work is counted in steps and in slices.

use turnwise_core::coach::{MoveValues, Strategy, describe_puzzle, explain};
use turnwise_core::engine::Engine;
use turnwise_core::engine::ProvingEngine;
use turnwise_core::random::Random;
use turnwise_core::sequence::Position;
use turnwise_core::solver::{Allowance, Level, ProofRoom, Solver, choose_move};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number, Player, solve};

use crate::matches::book;
use crate::support::game;

const STEPS: u64 = 3_000_000;
/// A few nodes of the largest board.
const MOST_OVERDRAWN: u64 = 1_000_000;
/// A slice is half a million steps or more, so these are a little more than the steps for a move.
const SLICES_FOR_A_MOVE: usize = 115;

fn on_a_stack_of(bytes: usize, work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(bytes).spawn(work).unwrap().join().unwrap();
}

fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    on_a_stack_of(1 << 20, work);
}

/// Plays on at random, for at most so many moves. Unless `may_end`, it stops before the last one.
fn played_on(mut game: Game, moves: usize, may_end: bool, random: &mut Random) -> Game {
    let mut free: Vec<Number> = game.position().free().iter().collect();
    random.shuffle(&mut free);
    for number in free.into_iter().take(moves) {
        game.play(number).unwrap();
        if game.is_over() {
            return if may_end { game } else { game.rewound(game.moves().len() - 1) };
        }
    }
    game
}

/// Each corner as an unfinished game: empty, just begun, or well under way.
fn corners() -> Vec<Game> {
    let mut random = Random::new(2003, 0);
    let sizes = [
        (2, 2),
        (16, 16),
        (64, 6),
        (65, 7),
        (100, 7),
        (256, 2),
        (256, 4),
        (256, 6),
        (256, 8),
        (251, 11),
        (256, 16),
    ];
    let mut games = Vec::new();
    for (n, k) in sizes {
        for board in ["line", "wrap"] {
            for moves in [0, 3, n / 4] {
                let first = random.pick(&["creator", "breaker"]).unwrap();
                let empty = game(&format!("n={n}&k={k}&board={board}&first={first}"));
                games.push(played_on(empty, moves, false, &mut random));
            }
        }
    }
    games
}

/// Runs a job to its end, which must come with its allowance.
fn assert_keeps_to_its_steps<T>(
    name: &str,
    game: &Game,
    job: impl AsyncFnOnce(&Solver, &mut Allowance) -> T,
) {
    let mut allowance = Allowance::steps(STEPS);
    Task::new(job(&Solver::default(), &mut allowance)).finish();
    assert!(allowance.used() < STEPS + MOST_OVERDRAWN, "{name} took {} steps on {game:?}", allowance.used());
}

#[test]
fn every_job_keeps_to_its_steps_in_every_corner() {
    on_a_small_stack(|| {
        let mut random = Random::new(2003, 1);
        for game in &corners() {
            let position = &game.position();
            let finished = played_on(game.clone(), 256, true, &mut random);
            let number = finished.moves()[game.moves().len()];
            assert_keeps_to_its_steps("prove", game, async |solver, steps| {
                solver.prove(game, ProofRoom::ANY, steps).await.ok()
            });
            assert_keeps_to_its_steps("hints", game, async |solver, steps| {
                MoveValues::default().work_out(solver, position, steps, &|_| ()).await
            });
            assert_keeps_to_its_steps("explain", game, async |solver, steps| {
                explain(solver, position, number, steps).await
            });
            assert_keeps_to_its_steps("review", game, async |solver, steps| {
                solver.review(&finished, 0, steps).await.unwrap()
            });
            assert_keeps_to_its_steps("puzzle", game, async |solver, steps| {
                describe_puzzle(solver, game, steps).await
            });
            if game.moves().is_empty() {
                assert_keeps_to_its_steps("strategy", game, async |solver, steps| {
                    Strategy::find(solver, game.rules(), steps).await
                });
            }
        }
    });
}

/// These searches go a hundred moves deep or more within their first slices.
const DEEP: [&str; 4] = ["n=100&k=7", "n=256&k=8", "n=200&k=9&board=wrap&moves=100", "n=256&k=10&board=wrap"];

fn for_slices(mut slices: usize) -> impl FnMut() -> bool {
    move || {
        slices -= 1;
        slices > 0
    }
}

#[test]
fn a_deep_search_ends_as_unknown_on_any_stack() {
    for bytes in [1 << 20, 128 << 10] {
        on_a_stack_of(bytes, || {
            for link in DEEP {
                assert_eq!(solve(&game(link), for_slices(6)), None, "{link}");
            }
        });
    }
}

#[test]
fn helper_threads_go_as_deep() {
    on_a_small_stack(|| {
        for link in DEEP {
            let solver = Solver::new(1 << 24, 2);
            let winner =
                Task::new(solver.winner(&game(link).position(), &mut Allowance::steps(40_000_000))).finish();
            assert_eq!(winner, None, "{link}");
        }
    });
}

#[test]
fn what_a_stopped_search_had_refuted_is_found_with_little_search() {
    let solver = Solver::default();
    assert_eq!(solver.known_losing_moves(&game("n=256&k=6")), []);
    assert!(solver.positions() < 1000, "{} positions", solver.positions());

    let game = game("n=13&k=4");
    let all_but_7: Vec<Number> = game.rules().numbers().filter(|number| number.get() != 7).collect();
    assert_eq!(solver.known_losing_moves(&game), all_but_7);
}

/// The move, if it comes within so many slices.
fn move_within(slices: usize, game: &Game, level: Level) -> Option<Number> {
    Some(
        Task::new(choose_move(&Solver::default().with_book(book()), game, level, 1))
            .run_while(for_slices(slices))??
            .number,
    )
}

#[test]
fn the_computer_moves_within_its_steps_in_the_corners() {
    on_a_small_stack(|| {
        for (place, game) in corners().into_iter().enumerate() {
            // `perfect` takes all its steps on many of these, so it gets a sample.
            let level = [Level::Perfect, Level::Easy, Level::Medium, Level::Easy, Level::Medium][place % 5];
            let number = move_within(SLICES_FOR_A_MOVE, &game, level).unwrap_or_else(|| panic!("{game:?}"));
            assert_eq!(game.owner(number), None);
        }
    });
}

#[test]
fn a_spoilt_game_gets_no_endless_search() {
    let spoilt = game("n=34&k=5&first=breaker&moves=17-1-18");
    assert_eq!(
        book().verdict(Position::opening(spoilt.rules()).as_standard().unwrap()).unwrap().winner,
        Player::Creator
    );
    // Some more slices go to finding that the computer would not have taken 1.
    assert!(move_within(SLICES_FOR_A_MOVE + 30, &spoilt, Level::Perfect).is_some());
}
