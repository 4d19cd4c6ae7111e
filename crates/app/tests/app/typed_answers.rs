//! What students type is read as they mean it, and judged exactly.

use turnwise_app::assignment::{
    Answer, AnswerKey, Attempt, ExerciseStatus, HandIn, Judgement, OrderCount, QuestionKind, StudentExercise,
};
use turnwise_core::{CardRules, Ending, triangle};

use crate::doing::{DECK, task};
use crate::explaining::reason;

const TWO_THIRDS: &str = "view=triangle&p=2&n=4&m=2";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reply {
    Right,
    Wrong,
    TooShort,
    Unreadable,
}
use Reply::{Right, TooShort, Unreadable, Wrong};

/// Types an answer and checks it. The answer is judged as the teacher would get it, out of a hand-in.
fn reply(task: &StudentExercise, text: &str) -> Reply {
    let mut attempt = Attempt::default();
    match task.read(&[text.to_owned()]) {
        Ok(answer) => task.give(&mut attempt, answer),
        Err(words) if words.contains("too few decimal places") => return TooShort,
        Err(_) => return Unreadable,
    }
    let code = HandIn { attempts: vec![attempt], ..HandIn::default() }.code();
    let attempt = HandIn::from_code(&code).unwrap().attempts.remove(0);
    assert_eq!(attempt.tries, 1, "{text}");
    if task.status(&attempt) == ExerciseStatus::Right { Right } else { Wrong }
}

fn check(task: &StudentExercise, expected: Reply, texts: &[&str]) {
    for text in texts {
        assert_eq!(reply(task, text), expected, "{text} for {:?}", task.key);
    }
}

#[test]
fn a_chance_is_read_as_students_write_it() {
    let task = task(QuestionKind::Chance, DECK, None);
    check(
        &task,
        Right,
        &["16/35", " 32 / 70 ", "16 out of 35", "１６／３５", "P = 16/35.", "(16/35)", "16÷35"],
    );
    check(
        &task,
        Right,
        &["16 de cada 35", "35分の16", "約0.46", "about 0.46", "aprox. 0,46", "~0.46", "≒0.46"],
    );
    check(
        &task,
        Right,
        &["0.46", ".457", "0,457", "0'457", "0.457 142 857", "4.57e-1", "4.57 × 10^-1", "4.6E-01"],
    );
    check(&task, Right, &["46%", "45.7 %", "45,71％", "46 percent", "46パーセント", "45 5/7 %", "320/7%"]);
    check(&task, Wrong, &["½", "0.3", "0", "1", "100%", "0.46%", "0.460", "4.57e-2", "45 4/7%"]);
    check(
        &task,
        Unreadable,
        &["", ".", "%", "half", "46", "35/16", "1/0", "-0.46", "146%", "0.4.6", "0.4 6"],
    );
    check(&task, Unreadable, &["99999999999999999999999", "not 0.46", "1 - (19/35)", "(1/2)(1/3)", "4.57e1"]);
}

#[test]
fn in_working_the_fraction_decides_and_then_the_longest_decimal() {
    let task = task(QuestionKind::Chance, TWO_THIRDS, None);
    check(&task, Right, &["2/3 = 0.66", "2/3 ≈ 0.7", "0.7 ≈ 2/3", "1 - 1/3 = 4/6 = 2/3", "0.667 ≈ 0.7"]);
    check(&task, Right, &["P(X=1) = 0.67", "66 2/3%", "66⅔%", "⅔"]);
    check(&task, Wrong, &["1/3 = 0.67", "2/3 = 3/4"]);
    check(&task, Unreadable, &["P(X=1) = √2/3", "P ="]);
}

#[test]
fn a_calculators_digits_are_right_and_a_short_decimal_costs_no_try() {
    let two_thirds = task(QuestionKind::Chance, TWO_THIRDS, None);
    check(&two_thirds, Right, &["0.67", "0.666", "0.6666666", "0.666…", "0.666...", "66.6…%", "0.666・・・"]);
    check(&two_thirds, TooShort, &["0.66", "0.7", "0.6", "66%", "0.6…"]);
    check(&two_thirds, Wrong, &["0.65", "0.68", "0.8", "0.5", "0.670", "0.6666668"]);

    let deck = task(QuestionKind::Chance, DECK, None);
    check(&deck, Right, &["0.4571428", "0.4571429", "0.45714285714285714285714"]);
    check(&deck, Wrong, &["0.457142859", "0.45714285714285714285715"]);
    check(&task(QuestionKind::Chance, "view=triangle&p=4&n=10&m=4", None), Right, &["0.44761905"]);
}

/// The chance cut and rounded to so many places, by long division. Each is its digits, from the units on.
fn cut_and_rounded(OrderCount { count, total }: OrderCount, places: usize) -> (Vec<u8>, Vec<u8>) {
    let mut remainder = count;
    let mut next_digit = || {
        let digit = remainder / total;
        remainder = remainder % total * 10;
        digit as u8
    };
    let cut: Vec<u8> = (0..=places).map(|_| next_digit()).collect();
    let rounded = if next_digit() >= 5 { moved(&cut, 1).unwrap() } else { cut.clone() };
    (cut, rounded)
}

/// With units added in the last place. `None` if it would be negative.
fn moved(digits: &[u8], units: i8) -> Option<Vec<u8>> {
    let mut moved = digits.to_vec();
    let mut carry = units;
    for digit in moved.iter_mut().rev() {
        let sum = *digit as i8 + carry;
        (carry, *digit) = (sum.div_euclid(10), sum.rem_euclid(10) as u8);
    }
    (carry == 0).then_some(moved)
}

fn written(digits: &[u8]) -> String {
    format!("{}.{}", digits[0], digits[1..].iter().map(u8::to_string).collect::<String>())
}

fn check_decimals(chance: OrderCount, all_places: impl Iterator<Item = usize>, task: &StudentExercise) {
    let task = StudentExercise { key: AnswerKey::Orders(chance), ..task.clone() };
    for places in all_places {
        let (cut, rounded) = cut_and_rounded(chance, places);
        let rest = (0..places).fold(chance.count % chance.total, |rest, _| rest * 10 % chance.total);
        let is_cut_also_rounded = 2 * rest <= chance.total;
        let verdict = |is_enough| if is_enough || rest == 0 { Right } else { TooShort };
        check(&task, verdict(places >= 2), &[&written(&rounded)]);
        check(&task, verdict(places >= 3 || (places == 2 && is_cut_also_rounded)), &[&written(&cut)]);
        for off in [moved(&rounded, 2), moved(&rounded, -2), moved(&cut, 2), moved(&cut, -1)].iter().flatten()
        {
            let is_over_one = off[0] == 1 && off[1..].iter().any(|&digit| digit > 0);
            check(&task, if is_over_one { Unreadable } else { Wrong }, &[&written(off)]);
        }
    }
}

fn chances(players: usize, rows: usize) -> impl Iterator<Item = OrderCount> {
    let rules = CardRules::new(vec![1; players], vec![1; players]).unwrap();
    let rows = triangle(&rules, Ending::Loses(players / 2)).unwrap().take(rows);
    rows.flatten().map(|entry| OrderCount::from(&entry.chance))
}

#[test]
fn for_every_deck_the_rounded_and_the_cut_decimal_are_right_and_two_units_off_is_wrong() {
    let task = task(QuestionKind::Chance, DECK, None);
    for chance in chances(2, 30) {
        check_decimals(chance, 1..=15, &task);
    }
}

#[test]
fn a_decimal_that_is_longer_than_a_hand_in_holds_is_judged_by_all_its_digits() {
    let task = task(QuestionKind::Chance, DECK, None);
    let largest_decks = chances(4, 60).skip(59 * 60 / 2);
    for chance in chances(4, 10).chain(largest_decks) {
        check_decimals(chance, [18, 19, 20, 21, 32, 98].into_iter(), &task);
    }
    let too_large = task.read(&["0.45714285714285714285719".into()]).unwrap();
    assert_eq!(reason(&task, &too_large).feedback.words, "The chance is smaller than that.");
}

#[test]
fn decimals_in_released_hand_ins_are_judged_by_the_same_rule() {
    let task = task(QuestionKind::Chance, DECK, None);
    let verdict = |digits, places| task.posed.judge(&task.key, &Answer::Decimal { digits, places });
    assert_eq!(verdict(4571428, 7), Judgement::Right);
    assert_eq!(verdict(4571429, 7), Judgement::Right);
    assert_eq!(verdict(4571427, 7), Judgement::Wrong);
    assert_eq!(verdict(45, 2), Judgement::Wrong);
    assert_eq!(verdict(u64::MAX, u8::MAX), Judgement::Wrong);
}

#[test]
fn whole_numbers_are_read_as_students_write_them() {
    let orders = task(QuestionKind::Orders, DECK, None);
    check(&orders, Right, &["16", "16 orders", "16 of 35", "(16)", "15 + 1 = 16", "35通り中16通り"]);
    check(&orders, Wrong, &["35"]);
    check(&orders, Unreadable, &["", "16.5", "8/17", "many", "0,016", "0.457"]);

    let least_n = task(QuestionKind::LeastN, "k=4", None);
    check(&least_n, Right, &["13", "n = 13"]);
    check(&least_n, Wrong, &["15"]);
    check(&least_n, Unreadable, &["n", "13 or 15"]);

    let gaps = task(QuestionKind::Gaps, "view=triangle&p=2&rows=4", None);
    let read = |typed: [&str; 3]| gaps.read(&typed.map(String::from));
    assert_eq!(read(["2", " 4", "3"]), Ok(Answer::Tops(vec![2, 4, 3])));
    assert_eq!(read(["2", "", "3"]), Err("A gap in row 4 is still empty.".into()));
    assert_eq!(read(["x", "4", "3"]), Err("“x” in row 3 is not a whole number.".into()));
}
