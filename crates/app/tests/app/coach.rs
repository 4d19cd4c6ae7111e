//! What the coach says. Whether it is true is tested in core, as values.

use turnwise_app::in_words::coach;
use turnwise_app::in_words::strategy::outline;
use turnwise_app::page::Page;
use turnwise_core::coach::{Explanation, Review, Strategy};
use turnwise_core::engine::{USUAL_VARIANT_MEMORY, engine_for};
use turnwise_core::sequence::{GameResult, Variant};
use turnwise_core::solver::{Allowance, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Game, Number, Player};

use crate::support::page;

fn game(link: &str) -> Game {
    let Page::Play(setup) = page(link) else { panic!("{link} is not a game") };
    setup.game
}

fn number(value: usize) -> Number {
    Number::new(value).unwrap()
}

fn explained(link: &str, taken: usize) -> Explanation {
    let mut allowance = Allowance::steps(u64::MAX);
    let position = game(link).position();
    let engine = engine_for(position.rules(), &Default::default(), USUAL_VARIANT_MEMORY);
    Task::new(engine.explain(&position, number(taken), &mut allowance)).finish().unwrap()
}

#[test]
fn a_forcing_line_in_words() {
    let explanation = explained("n=13&k=4&moves=7-6-9-11", 10);
    assert_eq!(coach::explanation_title(&explanation), "Why 10 wins for Creator");
    assert_eq!(
        coach::explanation(&explanation),
        "Taking 10 threatens 7, 8, 9, 10, so Breaker must take 8. Then 4 is a double threat: Creator needs only \
         1 (for 1, 4, 7, 10) or 13 (for 4, 7, 10, 13), and Breaker can’t take both."
    );
}

#[test]
fn a_move_gets_no_credit_for_threats_that_were_there() {
    assert_eq!(
        coach::explanation(&explained("n=13&k=4&moves=7-13-5-11-3-12", 2)),
        "Taking 1 or 9 would win at once, and 2 passes that up. After 2, Creator needs only 1 (for 1, 3, 5, 7) \
         or 9 (for 3, 5, 7, 9), and Breaker can’t take both."
    );
}

#[test]
fn a_losing_move_is_explained_by_the_answer_to_it() {
    let explanation = explained("n=5&k=3", 2);
    assert_eq!(coach::explanation_title(&explanation), "Why 2 loses for Creator");
    let words = coach::explanation(&explanation);
    assert!(words.starts_with("Breaker answers with 3. "), "{words}");
    assert!(words.ends_with("After 3, every sequence is blocked."), "{words}");
}

#[test]
fn a_win_with_no_short_proof_has_its_idea_told() {
    // Steps of 1 and 2 give four sequences each through 7, and steps of 3 and 4 give two and none.
    assert_eq!(
        coach::explanation(&explained("n=13&k=4", 7)),
        "Taking 7 builds on 10 sequences at once, such as 4, 5, 6, 7. From there Creator can always win: the \
         computer has checked every reply, though it found no short proof."
    );
}

#[test]
fn a_review_names_a_few_of_the_winning_moves() {
    let slip = |winning: usize| {
        let winning = (1..=winning).map(number).collect();
        let [before, after] = [Player::Creator, Player::Breaker].map(GameResult::Wins);
        let slip =
            Review::Slip { loser: Player::Creator, index: 2, played: number(9), before, after, winning };
        coach::review(&slip, Variant::Standard)
    };
    let opening = "Move 3 gave the win away: Creator took 9.";
    assert_eq!(slip(8), format!("{opening} Taking 1, 2, 3, 4, 5 or 6 would have won."));
    assert_eq!(slip(0), format!("{opening} Taking another number would have won."));
}

#[test]
fn a_strategy_unfolds_from_its_opening() {
    let mut allowance = Allowance::steps(u64::MAX);
    let strategy =
        Task::new(Strategy::find(&Solver::default(), game("n=5&k=3").rules(), &mut allowance)).finish();
    let outline = outline(strategy.as_ref());
    assert!(
        outline.text.starts_with("**Creator wins** n=5, k=3, on a line, Creator first. If Breaker takes")
    );
    let opening = &outline.inside[0];
    assert_eq!(opening.text, "**Take 3.**");
    let reply = &opening.inside[0].text;
    assert!(reply.starts_with("If Breaker takes ") && reply.contains("is a double threat"), "{reply}");
    assert!(
        reply.ends_with("play the same in a mirror, where each number x becomes 6\u{a0}−\u{a0}x."),
        "{reply}"
    );
}

#[test]
fn where_both_build_a_reason_names_rival_and_knows_a_tie() {
    assert_eq!(
        coach::explanation(&explained("rules=both&moves=5-4", 8)),
        "Rival answers with 2. Taking 2 blocks 2, 5, 8, which Creator was about to use. Taking 2 is a double threat: \
         Rival needs only 3 (for 2, 3, 4) or 6 (for 2, 4, 6), and Creator can’t take both."
    );
    let tie = explained("rules=both&n=5", 1);
    assert_eq!(coach::explanation_title(&tie), "Why 1 ties for Creator");
    assert!(coach::explanation(&tie).ends_with("So neither player can force a win."));
}

#[test]
fn against_two_blocks_a_reason_counts_the_threats() {
    assert_eq!(
        coach::explanation(&explained("rules=breaker-2&n=13&moves=7-1-2", 9)),
        "After 9, Creator needs only 5 (for 5, 7, 9), 8 (for 7, 8, 9) or 11 (for 7, 9, 11). Breaker can take only 2 of those."
    );
}

#[test]
fn another_line_is_told_from_the_same_turn_in_another_order() {
    let explanation = explained("rules=breaker-2&n=9&moves=5-1-2", 6);
    let [taken, first, second] = explanation.line()[..] else { panic!("{explanation:?}") };
    assert_eq!(coach::departure(&explanation, &[taken, second, first]), "");
    assert_eq!(
        coach::departure(&explanation, &[taken, second, number(9)]),
        format!("These are not the moves that were played: in the game, Breaker took 9 in place of {first}.")
    );
}
