use proptest::prelude::*;
use turnwise_app::link::Keyword;
use turnwise_app::words::join;
use turnwise_core::sequence::Position;
use turnwise_core::solver::{Allowance, Horizon, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number, Player, solve};

use crate::minimax::Minimax;
use crate::support::{game, games, known, rules, seeded};

fn analyse(game: &Game) -> (Player, Vec<Number>, Option<usize>) {
    let (solver, mut allowance) = (Solver::default(), Allowance::UNLIMITED);
    let winner = Task::new(solver.winner(&game.into(), &mut allowance)).finish().unwrap();
    let mut moves = Vec::new();
    let note = |number, winner| moves.extend((game.to_move() == Some(winner)).then_some(number));
    if game.outcome().is_none() {
        Task::new(solver.each_move(&game.into(), &mut allowance, note)).finish().unwrap();
    }
    moves.sort();
    (winner, moves, Task::new(solver.creator_needs(&game.into(), &mut allowance)).finish())
}

#[test]
fn known_positions() {
    for row in known("positions.tsv") {
        let link =
            join(["n", "k", "board", "first", "moves"].map(|name| format!("{name}={}", row[name])), "&");
        let (winner, moves, needs) = analyse(&game(&link));
        assert_eq!(winner.word(), row["winner"], "{link}");
        assert_eq!(join(moves, "-"), row["winning_moves"].trim_start_matches('-'), "{link}");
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
        for winner in [Player::Creator, Player::Breaker] {
            for n in sizes(&row[&format!("{}_wins_n", winner.word())]) {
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

#[test]
fn threads_and_a_tiny_table_change_no_answer() {
    for (link, winner) in [
        ("n=24&k=5", Player::Breaker),
        ("n=28&k=5", Player::Creator),
        ("n=21&k=6&board=wrap", Player::Breaker),
    ] {
        for solver in [Solver::new(1 << 20, 1), Solver::new(1 << 26, 3)] {
            assert_eq!(
                Task::new(solver.winner(&(&game(link)).into(), &mut { Allowance::UNLIMITED })).finish(),
                Some(winner)
            );
        }
    }
}

#[test]
fn a_small_board_allocates_little() {
    let solver = Solver::default();
    Task::new(solver.winner(&(&game("n=13&k=4")).into(), &mut { Allowance::UNLIMITED })).finish();
    assert!(solver.bytes_used() < 250_000);
}

proptest! {
    #![proptest_config(seeded(400))]

    /// Whole small boards, where the symmetries are.
    #[test]
    fn agrees_with_plain_minimax_from_the_start(game in games(rules(2..10usize, 2..6usize), 10, 2)) {
        let (position, mut minimax) = (Position::from(&game), Minimax::new(game.rules()));
        let (winner, _, needs) = analyse(&game);
        prop_assert_eq!((winner, needs), (minimax.winner(position), minimax.needs(position)));
    }

    #[test]
    fn the_winner_needs_only_the_zone(game in games(rules(8..30usize, 3..7usize), 11, 2)) {
        let mut position = Position::from(&game);
        let verdict = Task::new(Solver::default().ask(&position, Horizon::WholeGame,
            &mut { Allowance::UNLIMITED })).finish().unwrap();
        for number in position.free().iter().filter(|&number| !verdict.zone.contains(number)) {
            position = position.with_turn(verdict.winner.opponent()).after(number).with_turn(position.to_move());
        }
        prop_assert_eq!(Minimax::new(game.rules()).winner(position), verdict.winner);
    }

    #[test]
    fn agrees_with_plain_minimax(game in games(rules(4..22usize, 3..7usize), 10, 3)) {
        let (position, mut minimax) = (Position::from(&game), Minimax::new(game.rules()));
        let wins = |&number: &Number| game.to_move() == Some(minimax.winner(position.after(number)));
        let moves = position.free().iter().filter(wins).collect();
        prop_assert_eq!(analyse(&game), (minimax.winner(position), moves, minimax.needs(position)));
    }
}
