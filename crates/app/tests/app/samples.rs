//! Seeded rules and games, for property tests.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use turnwise_core::{Board, CardRules, Game, Loss, Player, Rules};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2003), failure_persistence: None, ..Config::default() }
}

pub fn rules(largest_n: usize, largest_k: usize) -> impl Strategy<Value = Rules> {
    let board = prop::sample::select(&[Board::Line, Board::Wrap][..]);
    let first = prop::sample::select(&[Player::Creator, Player::Breaker][..]);
    (2..=largest_n, 2..=largest_k, board, first)
        .prop_map(|(n, k, board, first)| Rules::new(n, k.min(n), board, first).unwrap())
}

pub fn games(rules: impl Strategy<Value = Rules>, most_moves: usize) -> impl Strategy<Value = Game> {
    (rules, prop::collection::vec(any::<Index>(), 0..=most_moves)).prop_map(|(rules, picks)| {
        let mut game = Game::new(rules);
        for pick in picks {
            if game.to_move().is_some() {
                let free: Vec<_> = game.position().free().iter().collect();
                game.play(*pick.get(&free)).unwrap();
            }
        }
        game
    })
}

pub fn card_rules() -> impl Strategy<Value = CardRules> {
    let players = prop::collection::vec((1..4usize, 1..4usize), 1..5);
    let loss = prop::sample::select(vec![Loss::InAll, Loss::InOneTurn, Loss::InARow]);
    (players, loss, any::<bool>()).prop_map(|(players, loss, comes_back)| {
        let there = 1..=players.len();
        let order = there.clone().chain(there.rev().filter(|_| comes_back)).collect();
        let (turns, goals) = players.into_iter().unzip();
        CardRules::new(turns, goals).unwrap().with_order(order).unwrap().with_loss(loss)
    })
}
