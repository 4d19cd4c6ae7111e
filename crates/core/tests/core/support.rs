//! Known answers, games written as text, and seeded games.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use turnwise_core::random::Random;
use turnwise_core::solver::{danger, forcing_move, pairing};
use turnwise_core::{Board, Game, Number, Player, Rules};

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

/// A game written as in a link: `n=13&k=4&board=wrap&first=breaker&moves=7-6`. What is left out is as in the
/// default rules, and other parameters are ignored.
pub fn game(link: &str) -> Game {
    let fields: HashMap<&str, &str> = link.split('&').filter_map(|field| field.split_once('=')).collect();
    let size = |name, default| fields.get(name).map_or(default, |text| text.parse().unwrap());
    let board = match fields.get("board").copied() {
        None | Some("line") => Board::Line,
        Some("wrap") => Board::Wrap,
        Some(other) => panic!("{other} is not a board"),
    };
    let first = fields.get("first").map_or(Player::Creator, |name| player(name));
    let default = Rules::default();
    let mut game =
        Game::new(Rules::new(size("n", default.n()), size("k", default.k()), board, first).unwrap());
    for number in numbers(fields.get("moves").unwrap_or(&"")) {
        game.play(number).unwrap();
    }
    game
}

/// A side, as links and the files of known answers name it.
pub fn player(name: &str) -> Player {
    match name {
        "creator" | "c" => Player::Creator,
        "breaker" | "b" => Player::Breaker,
        _ => panic!("{name} is not a player"),
    }
}

/// A list like `7-6`, or `-` for none.
pub fn numbers(list: &str) -> Vec<Number> {
    let items = list.split('-').filter(|item| !item.is_empty());
    items.map(|item| Number::new(item.parse().unwrap()).unwrap()).collect()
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

/// Games played at random until at most `most_free` numbers are left, and up to `more` moves on. Many have ended, or are
/// decided at a glance: to test a search, use [`contested_games`].
pub fn games(
    rules: impl Strategy<Value = Rules>,
    most_free: usize,
    more: usize,
) -> impl Strategy<Value = Game> {
    (rules, prop::collection::vec(0..1000usize, 256), 0..=more).prop_map(move |(rules, picks, more)| {
        let mut game = Game::new(rules);
        for pick in picks.into_iter().take(rules.n().saturating_sub(most_free) + more) {
            let free = game.position().free();
            if game.to_move().is_some() {
                game.play(free.iter().nth(pick % free.len()).unwrap()).unwrap();
            }
        }
        game
    })
}

/// Unfinished games with at most `most_free` free numbers, which no threat, forced win or count decides, and no pairing
/// that is at most one move away.
pub fn contested_games(rules: impl Strategy<Value = Rules>, most_free: usize) -> impl Strategy<Value = Game> {
    const ATTEMPTS: usize = 50;
    (rules, any::<u64>()).prop_filter_map("no contested game was met", move |(rules, seed)| {
        let mut random = Random::new(seed, 0);
        (0..ATTEMPTS).map(|_| played_at_random(rules, most_free, &mut random)).find(is_contested)
    })
}

/// Plays until `most_free` numbers are left, or one fewer, so that either side may be to move.
fn played_at_random(rules: Rules, most_free: usize, random: &mut Random) -> Game {
    let mut numbers: Vec<Number> = rules.numbers().collect();
    random.shuffle(&mut numbers);
    numbers.truncate(rules.n().saturating_sub(most_free) + random.below(2) as usize);
    let mut game = Game::new(rules);
    for number in numbers {
        if !game.is_over() {
            game.play(number).unwrap();
        }
    }
    game
}

fn is_contested(game: &Game) -> bool {
    let position = game.position();
    let [top, bottom] = danger(&position);
    let is_won_by_count = top < bottom;
    let leaves_a_pairing = |number| pairing(&position.after(number)).is_some();
    !game.is_over()
        && !is_won_by_count
        && forcing_move(&position.with_turn(Player::Creator)).is_none()
        && pairing(&position).is_none()
        && !(position.to_move() == Player::Breaker && position.free().iter().any(leaves_a_pairing))
}
