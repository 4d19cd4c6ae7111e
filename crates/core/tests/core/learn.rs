use turnwise_app::learn::{GRADES, describe_puzzle, generate_puzzle, judge_count};
use turnwise_app::link::Page;
use turnwise_core::sequence::Position;
use turnwise_core::solver::{Allowance, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number, Player};

use crate::matches::book;
use crate::support::page;

fn numbers(text: &str) -> Vec<usize> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn values(numbers: impl IntoIterator<Item = Number>) -> Vec<usize> {
    numbers.into_iter().map(Number::get).collect()
}

fn winner(position: Position) -> Player {
    Task::new(Solver::default().with_book(book()).winner(&position, &mut Allowance::steps(u64::MAX)))
        .finish()
        .unwrap()
}

fn winning_moves(game: &Game) -> Vec<usize> {
    let position = Position::from(game);
    values(position.free().iter().filter(|&number| winner(position.after(number)) == position.to_move()))
}

#[test]
fn a_count_is_read_as_people_type_it() {
    let Page::Triangle(setup) = page("n=7&m=3") else { panic!() };
    for (answer, is_right) in [
        ("16", Some(true)),
        (" 16 / 35 ", Some(true)),
        ("１６.", Some(true)),
        ("16 orders", Some(true)),
        ("15", Some(false)),
        ("16/3", None),
        ("", None),
    ] {
        assert_eq!(
            judge_count(&setup.rules, setup.ending, setup.selected.unwrap(), answer).unwrap().is_right,
            is_right,
            "{answer}"
        );
    }
}

#[test]
fn a_chance_is_judged_in_any_terms() {
    for (link, answers, is_right) in [
        ("n=8&m=3", &["3/7", "24 of 56", "24 out of the 56 orders.", "٢٤", "6 ⁄ 14", "³⁄₇"][..], Some(true)),
        ("n=8&m=3", &["1/2", "½", "3/8", "24/57", "3"], Some(false)),
        ("n=8&m=3", &["24/0", "7/3", "24 or 25", "3/7/2", "0.43"], None),
        ("s=1-2&g=2-3&n=7&m=2", &["３／２１", "1/7", "⅐"], Some(true)),
    ] {
        let Page::Triangle(setup) = page(link) else { panic!() };
        for answer in answers {
            let judgement = judge_count(&setup.rules, setup.ending, setup.selected.unwrap(), answer).unwrap();
            assert_eq!(judgement.is_right, is_right, "{answer}");
        }
    }
}

#[test]
fn each_puzzle_has_one_right_move() {
    let solver = Solver::default();
    for (grade, seed) in GRADES.flat_map(|grade| (0..6).map(move |seed| (grade, seed))) {
        let game = Task::new(generate_puzzle(&solver, grade, seed)).finish().unwrap();
        let (moves, puzzle) = (
            winning_moves(&game),
            Task::new(describe_puzzle(&solver, &game, &mut Allowance::steps(u64::MAX))).finish(),
        );
        assert!(moves.len() == 1 && numbers(&puzzle.hint.unwrap()).contains(&moves[0]));
        let task = if seed % 2 == 0 {
            ["Creator to win in 2", "Creator to win in 3", "Creator to win in"][grade - 1]
        } else {
            "Breaker to save the game"
        };
        assert!(puzzle.task.starts_with(task), "{}", puzzle.task);
    }
}
