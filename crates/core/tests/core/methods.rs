//! The light method, against the full one and against minimax.

use proptest::prelude::*;
use turnwise_core::sequence::{BOARDS, K_RANGE, N_RANGE, PLAYERS, Position};
use turnwise_core::solver::{Allowance, Horizon, Level, Method, Solver, choose_move, is_small_board};
use turnwise_core::task::Task;
use turnwise_core::{Game, Rules};

use crate::minimax::Minimax;
use crate::support::{contested_games, game, rules, seeded};

fn small_boards() -> Vec<Rules> {
    let mut boards = Vec::new();
    for n in N_RANGE {
        for k in K_RANGE {
            for board in BOARDS {
                boards.extend(PLAYERS.into_iter().flat_map(|first| Rules::new(n, k, board, first)));
            }
        }
    }
    boards.retain(|&rules| is_small_board(rules));
    boards
}

#[test]
fn the_default_board_and_those_of_exercises_and_puzzles_are_small() {
    assert!(is_small_board(Rules::default()));
    for link in ["n=14&k=3", "n=11&k=3&board=wrap", "n=9&k=4&board=wrap", "n=16&k=4", "n=22&k=5"] {
        assert!(is_small_board(game(link).rules()), "{link}");
    }
}

#[test]
fn on_every_small_board_both_methods_give_one_verdict_in_the_same_steps() {
    for rules in small_boards() {
        let [light, full] = [Method::LIGHT, Method::FULL].map(|method| {
            let solver = Solver::using(method);
            let position = Position::opening(rules);
            let mut allowance = Allowance::UNLIMITED;
            let verdict = Task::new(solver.ask(&position, Horizon::WholeGame, &mut allowance)).finish();
            (verdict.unwrap(), allowance.used())
        });
        assert_eq!(light, full, "{rules}");
    }
}

#[test]
fn both_methods_play_the_same_game() {
    for link in ["n=9&k=3", "n=15&k=4", "n=21&k=4&first=breaker", "n=11&k=4&board=wrap", "n=18&k=5"] {
        let mut game: Game = game(link);
        while !game.is_over() {
            let [light, full] = [Method::LIGHT, Method::FULL].map(|method| {
                Task::new(choose_move(&Solver::using(method), &game, Level::Perfect, 7)).finish().unwrap()
            });
            assert_eq!(light, full, "{game:?}");
            assert!(light.proved);
            game.play(light.number).unwrap();
        }
    }
}

#[test]
fn the_light_method_knows_nothing_of_other_boards() {
    for link in ["n=22&k=4", "n=8&k=6", "n=256&k=3"] {
        let solver = Solver::using(Method::LIGHT);
        let position = game(link).position();
        assert_eq!(Task::new(solver.winner(&position, &mut Allowance::steps(u64::MAX))).finish(), None);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn light_agrees_with_plain_minimax(game in contested_games(rules(6..13usize, 3..6usize), 10)) {
        let solver = Solver::using(Method::LIGHT);
        let position = game.position();
        let needs = Task::new(solver.creator_needs(&position, &mut Allowance::steps(u64::MAX))).finish();
        prop_assert_eq!(needs, Minimax::new(game.rules()).needs(position));
    }
}
