//! Whether a game can be won without thinking.

use crate::engine::Engine;
use crate::random::Random;
use crate::sequence::{Game, Number, Player};
use crate::solver::Level;

const GAMES_PLAYED: u64 = 24;

/// The share of some seeded games that `side` wins by taking numbers at random.
///
/// A perfect opponent could take seconds a move, so a medium one stands in for it. That one finishes and blocks
/// sequences, which is most of what beats random play.
pub async fn share_won_by_luck(engine: &dyn Engine, start: &Game, side: Player, opponent: Level) -> f64 {
    let level = if opponent == Level::Perfect { Level::Medium } else { opponent };
    let mut wins = 0;
    for seed in 0..GAMES_PLAYED {
        let mut random = Random::new(seed, 0);
        let mut game = start.clone();
        while let Some(mover) = game.to_move() {
            let numbers = if mover == side {
                let free: Vec<Number> = game.position().free().iter().collect();
                Vec::from_iter(random.pick(&free))
            } else {
                engine.choose_turn(&game, level, seed).await.numbers
            };
            numbers.into_iter().for_each(|number| game.play(number).expect("the number is free"));
        }
        wins += u64::from(game.winner() == Some(side));
    }
    wins as f64 / GAMES_PLAYED as f64
}
