//! `perfect`, on the winning side of each hard board, against each kind of opponent.
//!
//!     cargo run --release -p turnwise-core --example long_match

#[path = "../tests/core/matches.rs"]
mod matches;

use matches::{Bot, OPPONENTS, book, play};
use turnwise_core::solver::Level;
use turnwise_core::{Board, Game, Player, Rules};

const GAMES_FOR_A_BOARD: usize = 40;

fn main() {
    let mut seeds = 0..;
    for (n, first) in (24..=36).flat_map(|n| [(n, Player::Creator), (n, Player::Breaker)]) {
        let game = Game::new(Rules::new(n, 5, Board::Line, first).unwrap());
        let side = book().verdict(game.position().as_standard().unwrap()).unwrap().winner;
        for (opponent, seed) in OPPONENTS.into_iter().cycle().take(GAMES_FOR_A_BOARD).zip(&mut seeds) {
            let (winner, game) = play(game.clone(), side, Bot::Level(Level::Perfect), opponent, seed);
            assert_eq!(winner, side, "lost to {opponent:?} with seed {seed}: {game:?}");
        }
        println!("{}: {side} won all {GAMES_FOR_A_BOARD}", game.rules());
    }
    println!("No loss in {} games.", seeds.start);
}
