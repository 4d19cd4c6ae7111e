//! A result tells the game as it was played.

use turnwise_app::page::{Hints, Seat};
use turnwise_app::work::SessionAction::{Redo, SawExplanation, SetHints, SetSeat, Undo};
use turnwise_app::work::{GameAction, game_result};
use turnwise_core::Player;
use turnwise_core::solver::Level;

use crate::support::{Device, Tab};

const PERFECT: Seat = Seat::Computer(Level::Perfect);

fn result(tab: &Tab) -> String {
    game_result(tab.session(), |page| format!("https://example.org/{}", tab.link().with_page(page))).unwrap()
}

#[test]
fn settings_changed_after_the_end_change_nothing() {
    let mut tab = Device::new().open("n=9&breaker=easy&hints=threats");
    tab.play(&[5, 1, 6, 2, 7]);
    let as_played = result(&tab);
    assert_eq!(
        as_played,
        "Turnwise: n=9, k=3, on a line, Creator first\n\
         Creator: human. Breaker: computer, easy.\n\
         Hints: threats. Undos: 0. Attempt: 1.\n\
         Result: Creator wins with 5, 6, 7\n\
         Moves: 5-1-6-2-7\n\
         Replay: https://example.org/?view=play&n=9&k=3&board=line&first=creator&creator=human&breaker=human\
         &moves=5-1-6-2-7"
    );
    for action in [SetSeat(Player::Breaker, PERFECT), SetHints(Hints::Values), SawExplanation, Undo, Redo] {
        tab.press(action);
    }
    assert_eq!(result(&tab.reloaded()), as_played);
}

#[test]
fn changes_glances_and_undos_in_mid_game_are_all_told() {
    let mut tab = Device::new().open("n=9&breaker=easy");
    tab.play(&[9]);
    tab.game(GameAction::StartOver);
    tab.play(&[5, 1, 2, 8, 3, 4]);
    for action in [Undo, Undo, SetHints(Hints::Values), SetHints(Hints::Off), SawExplanation] {
        tab.press(action);
    }
    let mut tab = tab.reloaded();
    tab.press(SetSeat(Player::Breaker, PERFECT));
    tab.play(&[6, 4, 7]);
    let told = "Breaker: computer, easy, then computer, perfect.\nHints: winning moves, explanations. Undos: 2. Attempt: 2.";
    assert!(result(&tab).contains(told), "{}", result(&tab));
}

#[test]
fn moves_that_came_in_the_link_are_credited_to_nobody() {
    let tab = Device::new().open("n=9&breaker=perfect&moves=5-1-6-2-7");
    assert!(result(&tab).contains("Creator: made no move here. Breaker: made no move here.\nResult"));
    assert!(result(&tab).contains("The link already held the game up to move 5"));
}

#[test]
fn only_a_set_position_is_called_set() {
    let mut locked = Device::new().open("n=9&moves=5-1-6-4&lock=1");
    locked.play(&[7]);
    assert!(result(&locked).contains("5-1-6-4-7 (the first 4 were set)\nReplay"));

    let mut by_link = Device::new().open("n=9&breaker=friend&moves=5-1-6-4&start=4");
    by_link.play(&[7]);
    assert!(result(&by_link).contains("Creator: human. Breaker: friend."));
    assert!(!result(&by_link).contains("set"));
}
