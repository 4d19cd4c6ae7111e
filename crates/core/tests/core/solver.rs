use proptest::prelude::*;
use turnwise_core::internal::link::Keyword;
use turnwise_core::internal::sequence::Position;
use turnwise_core::internal::solver::{Allowance, Solver};
use turnwise_core::internal::task::Task;
use turnwise_core::internal::words::join;
use turnwise_core::{Game, Number, Player, solve};

use crate::minimax::Minimax;
use crate::support::{game, games, known, rules, seeded};

fn analyse(game: &Game) -> (Player, Vec<Number>, Option<usize>) {
    let (solver, mut allowance) = (Solver::default(), Allowance::UNLIMITED);
    let winner = Task::new(solver.winner(&game.into(), &mut allowance)).finish().unwrap();
    let moves = Task::new(solver.winning_moves(game, &mut allowance)).finish().unwrap();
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
    for row in known("thresholds.tsv").iter().filter(|row| row["k"].as_str() <= "4") {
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

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn agrees_with_plain_minimax(game in games(rules(4..22usize, 3..7usize), 10, 3)) {
        let (position, mut minimax) = (Position::from(&game), Minimax::new(game.rules()));
        let wins = |&number: &Number| game.to_move() == Some(minimax.winner(position.after(number)));
        let moves = position.free().iter().filter(wins).collect();
        prop_assert_eq!(analyse(&game), (minimax.winner(position), moves, minimax.needs(position)));
    }
}
