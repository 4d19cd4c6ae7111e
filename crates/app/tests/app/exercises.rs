//! How a typed count is read, and what exercises and puzzles say.

use turnwise_app::learn::judge_count;
use turnwise_app::link::Page;
use turnwise_app::wording::exercise::{Feedback, move_feedback};
use turnwise_app::wording::puzzle::puzzle_words;
use turnwise_core::coach::{Advice, Aim, MoveJudgement, NoPuzzle, Puzzle};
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
        ("24/57", "No number of the 56 orders gives a chance of 24/57."),
        ("60", "There are only 56 orders in all, and Player 1 loses in just some of them."),
    ] {
        assert_eq!(feedback(FOUR_PLAYERS, answer).words, words);
    }
    assert!(feedback(FOUR_PLAYERS, "3").words.starts_with("That is too few. Count the orders"));
    assert!(feedback(WITH_GOALS, "3").words.starts_with("The chance is 3/21. The tops above give only 1:"));
}

#[test]
fn a_slow_move_is_wrong_and_an_unsettled_one_is_not_judged() {
    let three = Number::new(3).unwrap();
    let slow = move_feedback(Some(MoveJudgement::Slow { claims: 2 }), three);
    assert_eq!(slow.is_right, Some(false));
    assert_eq!(slow.words, "Taking 3 can still win, but not in 2. There is a quicker way.");
    assert_eq!(move_feedback(None, three).is_right, None);
}

#[test]
fn only_a_puzzle_has_a_hint() {
    let choices = [2, 6, 11].into_iter().filter_map(Number::new).collect();
    let words = puzzle_words(Ok(Puzzle { aim: Aim::WinIn(2), advice: Advice::Threat, choices }));
    assert_eq!(words.headline, "Creator to win in 2");
    assert_eq!(words.hint.unwrap(), "Start with a threat. Think about 2, 6 and 11.");

    let words = puzzle_words(Err(NoPuzzle::Lost(Player::Breaker)));
    assert_eq!(words.headline, "Breaker has no winning move here, so this is no puzzle.");
    assert_eq!(words.hint, None);
}
