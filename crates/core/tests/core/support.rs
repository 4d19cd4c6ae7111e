use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use turnwise_app::link::{Link, Page};
use turnwise_core::sequence::Position;
use turnwise_core::{Board, Game, Player, Rules};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2003), failure_persistence: None, ..Config::default() }
}

/// The rows of a file of known answers, by column name.
pub fn known(file: &str) -> Vec<HashMap<String, String>> {
    let text =
        std::fs::read_to_string(format!("{}/../../tests/data/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned).collect::<Vec<_>>());
    let names = lines.next().unwrap();
    let rows: Vec<_> = lines.map(|values| names.iter().cloned().zip(values).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn page(link: &str) -> Page {
    let reading = Link::read(link);
    assert_eq!(reading.problems, [], "{link}");
    reading.link.page
}

pub fn game(link: &str) -> Game {
    let Page::Play(setup) = page(link) else { panic!("{link} is not a game") };
    setup.game
}

pub fn rules(
    n: impl Strategy<Value = usize>,
    k: impl Strategy<Value = usize>,
) -> impl Strategy<Value = Rules> {
    (n, k, any::<bool>(), any::<bool>()).prop_map(|(n, k, wrap, breaker_first)| {
        let board = if wrap { Board::Wrap } else { Board::Line };
        Rules::new(n, k.min(n), board, if breaker_first { Player::Breaker } else { Player::Creator }).unwrap()
    })
}

/// Games played at random until at most `most_free` numbers are left, and up to `more` moves on.
pub fn games(
    rules: impl Strategy<Value = Rules>,
    most_free: usize,
    more: usize,
) -> impl Strategy<Value = Game> {
    (rules, prop::collection::vec(0..1000usize, 256), 0..=more).prop_map(move |(rules, picks, more)| {
        let mut game = Game::new(rules);
        for pick in picks.into_iter().take(rules.n().saturating_sub(most_free) + more) {
            let free = Position::from(&game).free();
            if game.to_move().is_some() {
                game.play(free.iter().nth(pick % free.len()).unwrap()).unwrap();
            }
        }
        game
    })
}
