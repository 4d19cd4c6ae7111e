//! What is said of a game: its example, its captions, and why it was won.

use turnwise_app::demonstrations::DEMONSTRATIONS;
use turnwise_app::in_words::game::{caption, example, example_in, how_it_was_won};
use turnwise_app::work::SessionAction::{Advance, Pause, Watch};
use turnwise_core::{Board, Game, Player, Rules};

use crate::support::{Device, page};

fn game(link: &str) -> Game {
    page(link).play_setup().unwrap().game.clone()
}

#[test]
fn every_board_has_an_example() {
    assert_eq!(example(game("").rules()).to_string(), "2, 5, 8");
    assert_eq!(example(game("n=7&board=wrap").rules()).to_string(), "4, 6, 1");
    for board in [Board::Line, Board::Wrap] {
        for (n, k) in (2..=60).flat_map(|n| (2..=n.min(16)).map(move |k| (n, k))) {
            let rules = Rules::new(n, k, board, Player::Creator).unwrap();
            assert_eq!(example(rules).numbers().count(), k);
        }
    }
}

#[test]
fn a_win_is_put_down_to_what_could_not_be_blocked() {
    let why = |link| how_it_was_won(&game(link), true);
    assert_eq!(
        why("moves=5-4-7-6-3").unwrap(),
        "After 7 there were **several threats**: 3, 6 or 9. The computer could block only one."
    );
    assert_eq!(
        why("moves=5-1-6-4-7").unwrap(),
        "Taking 6 made a **double threat**: 4 or 7. The computer could block only one."
    );
    assert_eq!(why("moves=1-9-2-8-3").unwrap(), "After 2, only 3 was needed, and it was not blocked.");
    assert_eq!(why("n=4&moves=2-3"), None);
    assert_eq!(why("moves=5-4"), None);
}

#[test]
fn a_demonstration_has_a_caption_for_each_move() {
    let demo = DEMONSTRATIONS[0].page().play_setup().unwrap().game.clone();
    let captions: Vec<String> = (1..=5).map(|moves| caption(&demo.rewound(moves))).collect();
    assert_eq!(
        captions,
        [
            "Creator takes 3.",
            "Breaker takes 2.",
            "Creator takes 5. Now there are two ways to finish: 1 or 4.",
            "Breaker blocks 4, but cannot block 1 as well.",
            "Creator takes 1, and that ends the game.",
        ]
    );
}

#[test]
fn a_watched_game_goes_on_after_a_reload_and_stays_paused() {
    let mut tab = Device::new().open("?n=5&breaker=human&moves=3-2-5-4-1&watch=1");
    tab.press(Advance);
    let mut tab = tab.reloaded();
    tab.press(Advance);
    assert_eq!(tab.moves(), [3, 2]);

    tab.press(Pause);
    let mut tab = tab.reloaded();
    tab.press(Advance);
    assert_eq!(tab.moves(), [3, 2]);

    for action in [Watch, Advance, Advance, Advance] {
        tab.press(action);
    }
    assert!(!tab.session().is_showing_line);
    tab.press(Watch);
    assert_eq!(tab.moves(), [0; 0]);
}

#[test]
fn three_threats_are_all_named() {
    for moves in ["4-6-3-7-2", "4-6-3-2-7"] {
        let won = game(&format!("n=7&k=3&board=wrap&moves={moves}"));
        assert!(how_it_was_won(&won, true).unwrap().contains("**several threats**: 2, 5 or 7."));
        assert!(caption(&won.rewound(3)).ends_with("several ways to finish: 2, 5 or 7."));
    }
}

#[test]
fn the_example_in_a_set_position_can_still_be_made() {
    let words = |link| example_in(&game(link).position(), turnwise_core::Player::Creator);
    assert_eq!(words("n=9&k=3&moves=1-3"), "Like 2, 5 and 8.");
    assert_eq!(words("n=9&k=3&moves=1-5"), "Like 2, 4 and 6.");
}
