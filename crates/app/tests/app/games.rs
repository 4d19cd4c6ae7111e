//! Undo, and getting a replaced game or deal back.

use turnwise_app::page::Page;
use turnwise_app::work::SessionAction::{ComputerChose, PlayOn, Redo, Retry, StepTo, Undo};
use turnwise_app::work::{Action, GameAction, HistoryUpdate, SessionAction};
use turnwise_core::solver::Choice;
use turnwise_core::{Board, Number, Player, Rules};

use crate::support::{Device, Tab, page};

fn shown_after(link: &str, actions: &[SessionAction]) -> usize {
    let mut tab = Device::new().open(link);
    for action in actions {
        tab.press(action.clone());
    }
    tab.session().moves_shown()
}

#[test]
fn undo_and_redo_stop_at_your_own_turn() {
    assert_eq!(shown_after("n=13&k=4&moves=7-6-9-11", &[Undo]), 2);
    assert_eq!(shown_after("n=13&k=4&moves=7-6-9", &[Undo]), 2);
    assert_eq!(shown_after("n=13&k=4&moves=7-6-9-11", &[Undo, Undo, Redo]), 2);
    assert_eq!(shown_after("n=13&k=4&moves=7-6-9&creator=perfect&breaker=human", &[Undo, Undo]), 1);
    assert_eq!(shown_after("n=13&k=4&moves=7-6-9&breaker=human", &[Undo]), 2);
}

#[test]
fn nothing_goes_behind_the_set_position() {
    let link = "n=13&k=4&moves=7-6-9-11&start=2";
    for action in [Undo, StepTo(0), Retry(0)] {
        assert_eq!(shown_after(link, &[action.clone(), action]), 2);
    }
    let mut tab = Device::new().open(link);
    tab.game(GameAction::StartOver);
    assert_eq!(tab.moves(), [7, 6]);
}

#[test]
fn a_finished_game_between_friends_can_be_stepped_through_from_its_start() {
    assert_eq!(shown_after("n=9&creator=friend&breaker=human&moves=5-1-6&start=3", &[StepTo(0)]), 3);
    assert_eq!(shown_after("n=9&creator=friend&breaker=human&moves=5-1-6-4-7&start=5", &[StepTo(0)]), 0);
}

#[test]
fn a_late_answer_is_dropped() {
    let mut tab = Device::new().open("n=13&k=4&moves=7");
    let job = tab.session().computer_job().unwrap();
    tab.press(Undo);
    tab.play(&[8]);
    tab.press(ComputerChose(job, Choice { number: Number::new(6).unwrap(), proved: true }.into()));
    assert_eq!(tab.moves(), [8]);
}

#[test]
fn the_computer_waits_while_the_list_is_stepped_through() {
    let mut tab = Device::new().open("n=13&k=4&moves=7-6");
    tab.press(StepTo(1));
    assert_eq!(tab.session().computer_job(), None);
    assert_eq!(tab.session().setup().at, Some(1));
    tab.press(PlayOn);
    assert!(tab.session().computer_job().is_some());
}

#[test]
fn whatever_replaces_a_game_can_be_undone_even_after_a_reload() {
    let set_n = |n| GameAction::SetRules(Rules::new(n, 3, Board::Line, Player::Creator).unwrap());
    let replacements: [&dyn Fn(&mut Tab); 6] = [
        &|tab| tab.game(GameAction::StartOver),
        &|tab| [GameAction::StartOver, GameAction::StartOver].into_iter().for_each(|press| tab.game(press)),
        &|tab| [10, 100].into_iter().for_each(|n| tab.game(set_n(n))),
        &|tab| tab.act(Action::Open(page("n=28&k=5"), HistoryUpdate::Push)),
        &|tab| tab.act(Action::StartAfresh(page("n=9"))),
        &|tab| {
            tab.press(StepTo(0));
            tab.play(&[1]);
        },
    ];
    for moves in [&[5, 1, 6, 4][..], &[5, 1, 6, 4, 7]] {
        for (place, replace) in replacements.iter().enumerate() {
            let mut tab = Device::new().open("n=9");
            tab.play(moves);
            replace(&mut tab);
            assert_ne!(tab.moves(), moves);
            let mut tab = tab.reloaded();
            tab.game(GameAction::GetLastGameBack);
            assert_eq!(tab.session().whole_game.moves().len(), moves.len(), "replacement {place}");
        }
    }
}

#[test]
fn a_finished_game_comes_back_after_its_last_turn_is_played_otherwise() {
    let mut tab = Device::new().open("n=9");
    tab.play(&[5, 1, 6, 4, 7]);
    tab.press(Undo);
    tab.play(&[2]);
    assert_eq!(tab.moves(), [5, 1, 6, 4, 2]);
    tab.game(GameAction::GetLastGameBack);
    tab.press(Redo);
    assert_eq!(tab.moves(), [5, 1, 6, 4, 7]);
}

#[test]
fn getting_a_game_back_loses_none() {
    let mut tab = Device::new().open("n=9");
    for opening in 1..=3 {
        tab.game(GameAction::StartOver);
        tab.play(&[opening]);
    }
    for opening in [2, 1, 3, 2] {
        tab.game(GameAction::GetLastGameBack);
        assert_eq!(tab.moves(), [opening]);
    }
}

#[test]
fn a_replaced_deal_comes_back_and_one_that_only_went_on_is_not_offered() {
    let cards = |settings: &str| -> Page { page(&format!("view=cards&seed=1&{settings}")) };
    let mut tab = Device::new().open("view=cards&deals=10");
    for settings in ["deals=10&drawn=1", "deals=100000&drawn=2"] {
        tab.act(Action::Open(cards(settings), HistoryUpdate::Replace));
        assert!(!tab.work.can_get_page_back());
    }
    tab.act(Action::Open(cards("deals=10&drawn=2"), HistoryUpdate::Replace));
    tab.act(Action::GetPageBack);
    assert_eq!(tab.work.page, cards("deals=100000&drawn=2"));
}
