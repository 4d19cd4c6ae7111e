use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use turnwise_core::solver::{Allowance, Horizon, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number, Player, solve};

use crate::minimax::Minimax;
use crate::support::{contested_games, game, games, known, numbers, player, rules, seeded};

/// As large as plain minimax can manage hundreds of times.
fn contested() -> impl Strategy<Value = Game> {
    contested_games(rules(8..22usize, 4..7usize), 10)
}

/// The winner, the mover's winning moves, and how many more numbers Creator claims to win.
fn analyse(game: &Game) -> (Player, Vec<Number>, Option<usize>) {
    let solver = Solver::default();
    let mut allowance = Allowance::UNLIMITED;
    let winner = Task::new(solver.winner(&game.position(), &mut allowance)).finish().unwrap();
    let mut moves = Vec::new();
    let note = |number, winner| {
        if game.to_move() == Some(winner) {
            moves.push(number);
        }
    };
    if !game.is_over() {
        Task::new(solver.each_move(&game.position(), &mut allowance, note)).finish().unwrap();
    }
    moves.sort();
    (winner, moves, Task::new(solver.creator_needs(&game.position(), &mut allowance)).finish())
}

#[test]
fn known_positions() {
    for row in known("positions.tsv") {
        let link =
            ["n", "k", "board", "first", "moves"].map(|name| format!("{name}={}", row[name])).join("&");
        let (winner, moves, needs) = analyse(&game(&link));
        assert_eq!(winner, player(&row["winner"]), "{link}");
        assert_eq!(moves, numbers(&row["winning_moves"]), "{link}");
        assert_eq!(needs, row["creator_needs"].parse().ok(), "{link}");
    }
}

/// The sizes in a list like `8,10..`. An open range is sampled, up to the limit.
pub fn sizes(list: &str) -> Vec<usize> {
    let expand = |part: &str| match part.split_once("..") {
        None => part.parse().into_iter().collect::<Vec<usize>>(),
        Some((from, "")) => (from.parse().unwrap()..=40).chain([64, 65, 128, 129, 256]).collect(),
        Some((from, to)) => (from.parse().unwrap()..=to.parse().unwrap()).collect(),
    };
    list.split(',').flat_map(expand).collect()
}

#[test]
fn known_thresholds() {
    for row in known("thresholds.tsv")
        .iter()
        .filter(|row| row["k"].as_str() <= "4" || (row["k"] == "5" && row["board"] == "wrap"))
    {
        for (winner, column) in [(Player::Creator, "creator_wins_n"), (Player::Breaker, "breaker_wins_n")] {
            for n in sizes(&row[column]) {
                let link = format!("n={n}&k={}&board={}&first={}", row["k"], row["board"], row["first"]);
                assert_eq!(solve(&game(&link), || true), Some(winner), "{link}");
            }
        }
    }
}

#[test]
fn a_stopped_search_says_nothing() {
    assert_eq!(solve(&game("n=60&k=6"), || false), None);
}

/// Breaker's wins take many slices.
const LONG_SEARCHES: [(&str, Player); 3] = [
    ("n=25&k=5", Player::Breaker),
    ("n=28&k=5", Player::Creator),
    ("n=26&k=5&first=breaker", Player::Breaker),
];

fn winner_by(solver: &Solver, game: &Game) -> Player {
    Task::new(solver.winner(&game.position(), &mut Allowance::steps(u64::MAX))).finish().unwrap()
}

#[test]
fn helper_threads_take_part_and_change_no_answer() {
    let mut helper_steps = 0;
    for (link, winner) in LONG_SEARCHES {
        let solver = Solver::new(1 << 26, 3);
        assert_eq!(winner_by(&solver, &game(link)), winner, "{link}");
        helper_steps += solver.helper_steps();
    }
    assert!(helper_steps > 0);
}

#[test]
fn one_thread_with_a_tiny_table_gives_the_same_answers() {
    for (link, winner) in LONG_SEARCHES {
        let solver = Solver::new(1 << 20, 1);
        assert_eq!(winner_by(&solver, &game(link)), winner, "{link}");
        assert!(solver.bytes_used() <= 1 << 20);
        assert_eq!(solver.helper_steps(), 0);
    }
}

#[test]
fn the_contested_games_are_unfinished_and_varied_and_need_search() {
    const SAMPLE: usize = 300;
    let mut runner = TestRunner::new(seeded(SAMPLE as u32));
    let mut searched = 0;
    let mut creator_wins = 0;
    let mut creator_moves = 0;
    for _ in 0..SAMPLE {
        let game = contested().new_tree(&mut runner).unwrap().current();
        assert_eq!(game.outcome(), None);
        let solver = Solver::default();
        creator_wins += usize::from(winner_by(&solver, &game) == Player::Creator);
        creator_moves += usize::from(game.to_move() == Some(Player::Creator));
        searched += usize::from(solver.positions() > 0);
    }
    let shares =
        format!("{searched} searched, {creator_wins} won by Creator, {creator_moves} with Creator to move");
    assert!(searched >= SAMPLE * 2 / 3, "{shares}");
    for count in [creator_wins, creator_moves] {
        assert!((SAMPLE / 10..=SAMPLE * 9 / 10).contains(&count), "{shares}");
    }
}

#[test]
fn a_small_board_allocates_little() {
    let solver = Solver::default();
    winner_by(&solver, &game("n=13&k=4"));
    assert!(solver.bytes_used() < 250_000);
}

fn assert_agrees_with_minimax(game: &Game) {
    let position = game.position();
    let mut minimax = Minimax::new(game.rules());
    let wins = |&number: &Number| game.to_move() == Some(minimax.winner(position.after(number)));
    let moves = position.free().iter().filter(wins).collect();
    assert_eq!(analyse(game), (minimax.winner(position), moves, minimax.needs(position)));
}

fn assert_the_winner_needs_only_the_zone(game: &Game) {
    let position = game.position();
    let solver = Solver::default();
    let mut allowance = Allowance::UNLIMITED;
    let verdict = Task::new(solver.ask(&position, Horizon::WholeGame, &mut allowance)).finish().unwrap();
    let outside = position.free().iter().filter(|&number| !verdict.zone.contains(number)).collect();
    let confined =
        position.with_turn(verdict.winner.opponent()).after_all(outside).with_turn(position.to_move());
    assert_eq!(Minimax::new(game.rules()).winner(confined), verdict.winner);
}

proptest! {
    #![proptest_config(seeded(300))]

    /// Whole small boards, where the symmetries are.
    #[test]
    fn agrees_with_plain_minimax_from_the_start(game in games(rules(2..10usize, 2..6usize), 10, 2)) {
        assert_agrees_with_minimax(&game);
    }

    /// Threats, forced wins and finished games.
    #[test]
    fn agrees_with_plain_minimax_near_the_end(game in games(rules(4..22usize, 3..7usize), 9, 3)) {
        assert_agrees_with_minimax(&game);
        assert_the_winner_needs_only_the_zone(&game);
    }

    #[test]
    fn agrees_with_plain_minimax_in_contested_games(game in contested()) {
        assert_agrees_with_minimax(&game);
        assert_the_winner_needs_only_the_zone(&game);
    }
}
