//! How a typed count is read, and what exercises and puzzles say.

use turnwise_app::in_words::exercise::{Feedback, move_feedback};
use turnwise_app::in_words::puzzle::puzzle_words;
use turnwise_app::learn::judge_count;
use turnwise_app::page::Page;
use turnwise_core::coach::{Advice, Aim, NoPuzzle, Puzzle, judge_move};
use turnwise_core::solver::{Allowance, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Number, Player};

use crate::support::page;

const FOUR_PLAYERS: &str = "n=8&m=3";
const WITH_GOALS: &str = "s=1-2&g=2-3&n=7&m=2";

fn feedback(link: &str, answer: &str) -> Feedback {
    let Page::Triangle(setup) = page(link) else { panic!("{link} is not a triangle") };
    judge_count(&setup.rules, setup.ending, setup.selected.unwrap(), answer).unwrap()
}

fn assert_judged(link: &str, answers: &[&str], is_right: Option<bool>) {
    for answer in answers {
        assert_eq!(feedback(link, answer).is_right, is_right, "{answer}");
    }
}

#[test]
fn a_count_is_read_as_people_type_it() {
    assert_judged(FOUR_PLAYERS, &["24", " 24 / 56 ", "２４.", "24 orders", "٢٤"], Some(true));
    assert_judged(FOUR_PLAYERS, &["23", "3"], Some(false));
    assert_judged(FOUR_PLAYERS, &["", "lots", "24 or 25", "0.43"], None);
}

#[test]
fn a_chance_is_judged_in_any_terms() {
    let right = ["3/7", "24 of 56", "24 out of the 56 orders.", "6 ⁄ 14", "³⁄₇"];
    assert_judged(FOUR_PLAYERS, &right, Some(true));
    assert_judged(FOUR_PLAYERS, &["1/2", "½", "3/8", "24/57"], Some(false));
    assert_judged(FOUR_PLAYERS, &["24/0", "0/0", "7/3", "3/7/2"], None);
    assert_judged(WITH_GOALS, &["３／２１", "1/7", "⅐"], Some(true));
}

#[test]
fn a_count_is_answered_with_a_reason() {
    for (answer, words) in [
        ("24", "The tops above it give 8 + 16 = 24, so the chance is 24/56."),
        (
            "24/57",
            "The deck has 56 orders, all equally likely, and no whole number of them gives that chance.",
        ),
        (
            "8",
            "That matches the count for the orders whose last card is red. If you counted only those, add the ones whose last card is black.",
        ),
        (
            "16",
            "That matches the count for the orders whose last card is black. If you counted only those, add the ones whose last card is red.",
        ),
        (
            "32",
            "That matches the orders in which Player 1 does not lose. The question asks for the opposite.",
        ),
        ("60", "There are only 56 orders in all, and Player 1 does not lose in every one."),
    ] {
        assert_eq!(feedback(FOUR_PLAYERS, answer).words, words);
    }
    assert!(feedback(FOUR_PLAYERS, "3").words.starts_with("That is too few. Count the orders"));
    assert!(feedback(WITH_GOALS, "3").words.starts_with("The chance is 3/21. The tops above give only 1:"));
}

fn said_of_move(link: &str, taken: usize) -> Feedback {
    let Page::Play(setup) = page(link) else { panic!("{link} is not a game") };
    let position = setup.game.position();
    let number = Number::new(taken).unwrap();
    let mut allowance = Allowance::steps(u64::MAX);
    let judgement = Task::new(judge_move(&Solver::default(), &position, number, &mut allowance)).finish();
    move_feedback(judgement, &position, number)
}

#[test]
fn a_wrong_move_is_told_what_is_wrong_with_it() {
    for (link, taken, words) in [
        (
            "n=9&k=3&moves=3-5-9-7",
            1,
            "1, 3 and 9 are not equally spaced: the steps between them are 2 and 6.",
        ),
        (
            "n=11&k=3&board=wrap&moves=9-10-1-6",
            2,
            "1, 2 and 9 are not equally spaced: round the circle, the steps between them are 1, 7 and 3.",
        ),
        (
            "n=13&k=4&moves=7-13-5-11-3-12-2-4",
            6,
            "No 4 of 2, 3, 5, 6 and 7 are equally spaced. Another number wins at once.",
        ),
        (
            "n=14&k=3&moves=11-13",
            12,
            "Taking 12 can still win, but it takes more than 2 moves. It threatens only 10, 11, 12, and Breaker \
             blocks that with 10.",
        ),
        (
            "n=14&k=3&moves=11-13",
            4,
            "Taking 4 can still win, but it takes more than 2 moves. It threatens nothing, so Breaker has a free move.",
        ),
    ] {
        let feedback = said_of_move(link, taken);
        assert_eq!((feedback.is_right, feedback.words.as_str()), (Some(false), words));
    }
}

#[test]
fn an_unsettled_move_is_not_judged() {
    let Page::Play(setup) = page("n=9") else { panic!("it is a game") };
    assert_eq!(move_feedback(None, &setup.game.position(), Number::new(3).unwrap()).is_right, None);
}

#[test]
fn only_a_puzzle_has_a_hint() {
    let choices = [2, 6, 11].into_iter().filter_map(Number::new).collect();
    let words = puzzle_words(Ok(Puzzle { aim: Aim::WinIn(2), advice: Advice::Threat, choices }));
    assert_eq!(words.headline, "Creator to win in 2 moves");
    assert_eq!(
        words.hint.unwrap(),
        "Start with a threat: leave a sequence one number short. Think about 2, 6 and 11."
    );

    let words = puzzle_words(Err(NoPuzzle::Lost(Player::Breaker)));
    assert_eq!(words.headline, "Breaker has no winning move here, so this is no puzzle.");
    assert_eq!(words.hint, None);
}
