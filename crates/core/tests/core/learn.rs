//! Puzzles, and the judging of moves.

use proptest::{prop_assert_eq, proptest};
use turnwise_core::coach::{
    Advice, Aim, GRADES, MoveJudgement, NoPuzzle, Puzzle, describe_puzzle, generate_puzzle, judge_move,
};
use turnwise_core::sequence::Position;
use turnwise_core::solver::{Allowance, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number, Player};

use crate::minimax::Minimax;
use crate::support::{game, games, rules, seeded};

fn described(game: &Game, steps: u64) -> Result<Puzzle, NoPuzzle> {
    Task::new(describe_puzzle(&Solver::default(), game, &mut Allowance::steps(steps))).finish()
}

fn judged(position: &Position, number: Number) -> MoveJudgement {
    let mut allowance = Allowance::steps(u64::MAX);
    Task::new(judge_move(&Solver::default(), position, number, &mut allowance)).finish().unwrap()
}

#[test]
fn each_puzzle_has_one_winning_move_and_its_hint_names_it() {
    let solver = Solver::default();
    for (grade, claims_of_grade) in GRADES.zip([2..=2, 3..=3, 4..=6]) {
        for seed in 0..6 {
            let game = Task::new(generate_puzzle(&solver, grade, seed)).finish().unwrap();
            let position = game.position();
            let wins = |&number: &Number| !matches!(judged(&position, number), MoveJudgement::Loses(_));
            let winning: Vec<Number> = position.free().iter().filter(wins).collect();
            assert_eq!(winning.len(), 1, "{game:?}");

            let puzzle = described(&game, u64::MAX).unwrap();
            assert!(puzzle.choices.contains(&winning[0]), "{game:?}");
            assert_eq!(puzzle.aim == Aim::Save, seed % 2 == 1);
            if let Aim::WinIn(claims) = puzzle.aim {
                assert!(claims_of_grade.contains(&claims), "{game:?}");
            }
        }
    }
}

#[test]
fn advice_is_true_of_the_winning_move() {
    for (link, aim, advice) in [
        ("n=13&k=4&moves=7-13-5-11-3-12", Aim::WinIn(1), Advice::Finish),
        ("n=13&k=4&moves=7-6-9-11", Aim::WinIn(3), Advice::OnlyThreats),
        ("n=5&k=3", Aim::WinIn(3), Advice::Quiet),
        ("n=12&k=4&moves=6-7-4", Aim::Save, Advice::Foresee),
    ] {
        let puzzle = described(&game(link), u64::MAX).unwrap();
        assert_eq!((puzzle.aim, puzzle.advice), (aim, advice), "{link}");
    }
}

#[test]
fn a_position_that_is_no_puzzle_says_why() {
    assert_eq!(described(&game("n=5&k=3&moves=2-3"), u64::MAX), Err(NoPuzzle::Over));
    assert_eq!(described(&game("n=4&k=3"), u64::MAX), Err(NoPuzzle::Lost(Player::Creator)));
    assert_eq!(described(&game("n=100&k=7"), 100_000), Err(NoPuzzle::TooHard));
}

#[test]
fn a_slower_win_is_not_right() {
    let position = game("n=13&k=4&moves=7-6-9-11").position();
    assert_eq!(judged(&position, Number::new(3).unwrap()), MoveJudgement::Slow { claims: 3 });
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn moves_are_judged_as_minimax_judges_them(game in games(rules(6..13usize, 3..5usize), 9, 2)) {
        let Some(mover) = game.to_move() else { return Ok(()) };
        let position = game.position();
        let mut minimax = Minimax::new(game.rules());
        let quickest = minimax.needs(position);
        for number in position.free().iter() {
            let claims = minimax.needs(position.after(number)).map(|more| more + 1);
            let expected = match (mover, claims) {
                (Player::Breaker, None) => "right",
                (Player::Creator, Some(_)) if claims == quickest => "right",
                (Player::Creator, Some(_)) => "slow",
                _ => "loses",
            };
            let found = match judged(&position, number) {
                MoveJudgement::Right(_) => "right",
                MoveJudgement::Slow { .. } => "slow",
                MoveJudgement::Loses(_) => "loses",
            };
            prop_assert_eq!(found, expected);
        }
    }
}
