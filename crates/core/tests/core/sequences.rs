use std::collections::BTreeSet;

use proptest::prelude::*;
use turnwise_core::sequence::{ByPlayer, Position, Setup, SetupError};
use turnwise_core::{Board, IllegalMove, Number, Outcome, Player, Rules};

use crate::minimax::winning_sets;
use crate::support::{game, games, numbers, rules, seeded};

#[test]
fn every_winning_set_is_listed_once() {
    for (n, board) in (2..=48).flat_map(|n| [(n, Board::Line), (n, Board::Wrap)]) {
        for k in 2..=n.min(16) {
            let rules = Rules::new(n, k, board, Player::Creator).unwrap();
            let mut listed: Vec<BTreeSet<usize>> =
                rules.sequences().map(|sequence| sequence.numbers().map(Number::get).collect()).collect();
            listed.sort();
            assert_eq!(listed, Vec::from_iter(winning_sets(rules)), "{rules}");
        }
    }
}

#[test]
fn wins_are_named_in_stepping_order() {
    for (link, named) in [
        ("n=5&k=3&moves=3-2-5-4-1", "1, 3, 5"),
        ("n=5&k=3&moves=3-1-4-5-2", "2, 3, 4"),
        ("n=7&k=3&board=wrap&moves=5-4-7-6-2", "5, 7, 2"),
        ("n=9&k=3&board=wrap&moves=8-1-5-3-2", "2, 5, 8"),
        ("n=256&k=2&moves=256-2-1", "1, 256"),
    ] {
        let Some(Outcome::CreatorWins(sequence)) = game(link).outcome() else { panic!("{link}") };
        assert_eq!(sequence.to_string(), named);
    }
}

#[test]
fn breaker_wins_as_soon_as_nothing_is_open() {
    let mut blocked = game("n=5&k=4&moves=1-3");
    assert_eq!(blocked.outcome(), Some(Outcome::BreakerWins));
    assert_eq!(blocked.play(Number::new(2).unwrap()), Err(IllegalMove::GameOver));
    assert_eq!(blocked.rewound(1), game("n=5&k=4&moves=1"));
}

#[test]
fn two_threats_on_one_number_are_not_a_double_threat() {
    let threats = |link| game(link).position().threats();
    assert!(!threats("n=13&k=4&moves=1-8-2-9-3-11-5-7-6").is_double());
    let double = threats("n=13&k=4&moves=7-6-9-11-10-8-4");
    assert_eq!(double.numbers().iter().map(Number::get).collect::<Vec<_>>(), [1, 13]);
}

#[test]
fn a_setup_is_a_position_only_if_each_number_is_on_the_board_and_owned_once() {
    let set_up = |creator, breaker| {
        let owned = ByPlayer {
            creator: numbers(creator).into_iter().collect(),
            breaker: numbers(breaker).into_iter().collect(),
        };
        Position::try_from(Setup { rules: Rules::default(), owned, to_move: Player::Breaker })
    };
    assert_eq!(set_up("5-9", "1"), Ok(game("moves=5-1-9").position()));
    assert_eq!(set_up("5", "10"), Err(SetupError::OffBoard(Number::new(10).unwrap())));
    assert_eq!(set_up("4-5", "5"), Err(SetupError::OwnedTwice(Number::new(5).unwrap())));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn outcomes_follow_the_rules(game in games(rules(2..20usize, 2..6usize), 20, 20)) {
        let owns = |player, number: &usize| game.owner(Number::new(*number).unwrap()) == Some(player);
        let sets = winning_sets(game.rules());
        let expected = if sets.iter().any(|set| set.iter().all(|number| owns(Player::Creator, number))) {
            Some(Player::Creator)
        } else {
            sets.iter().all(|set| set.iter().any(|number| owns(Player::Breaker, number))).then_some(Player::Breaker)
        };
        prop_assert_eq!(game.outcome().map(Outcome::winner), expected);
    }
}
