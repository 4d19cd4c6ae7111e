//! The computer's choice of move.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::needs::List;
use super::order::Ranking;
use super::{Allowance, Horizon, Solver};
use crate::random::Random;
use crate::sequence::{Game, Number, Player, Position};

/// Up to this k, every board is solved quickly enough to need no limit.
const ALWAYS_EXACT_K: usize = 4;
const STEPS_FOR_A_MOVE: u64 = 80_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub number: Number,
    /// Whether it is known that no move has a better result.
    pub proved: bool,
}

impl Solver {
    /// The same game, level and seed give the same move. `None` if the game is over.
    pub async fn choose_move(&self, game: &Game, level: Level, seed: u64) -> Option<Choice> {
        game.to_move()?;
        let position = Position::from(game);
        let mut random = Random::new(seed, game.moves().len() as u64);
        let mut moves: Vec<Number> = position.free().iter().collect();
        random.shuffle(&mut moves);
        let careless = moves[0];
        let ranking = Ranking::for_creator(&List::<4>::of(&position));
        moves.sort_by_key(|number| Reverse(ranking.score(number.index())));
        let threats = position.threats().numbers();
        let urgent = moves.iter().copied().find(|&number| threats.contains(number));
        let guess = |number| Choice { number, proved: false };
        Some(match (level, urgent) {
            (Level::Easy, Some(number)) if position.to_move == Player::Creator || random.below(2) == 0 => {
                guess(number)
            }
            (Level::Easy, _) => guess(careless),
            (_, Some(number)) => Choice { number, proved: true },
            (Level::Medium, None) => guess(moves[0]),
            (Level::Perfect, None) => (self.best_move(&position, &moves).await)
                .map_or(guess(moves[0]), |number| Choice { number, proved: true }),
        })
    }

    /// The first of `moves` that wins soonest, holds, or loses latest.
    async fn best_move(&self, position: &Position, moves: &[Number]) -> Option<Number> {
        let exact = position.rules.k() <= ALWAYS_EXACT_K;
        let allowance = &mut if exact { Allowance::UNLIMITED } else { Allowance::steps(STEPS_FOR_A_MOVE) };
        let horizon = match (self.winner(position, allowance).await?, position.to_move) {
            (Player::Breaker, Player::Creator) => return Some(moves[0]),
            (Player::Breaker, Player::Breaker) => Horizon::WholeGame,
            (Player::Creator, _) => Horizon::Within(self.creator_needs(position, allowance).await? - 1),
        };
        for &number in moves {
            if self.ask(&position.after(number), horizon, allowance).await?.winner == position.to_move {
                return Some(number);
            }
        }
        Some(moves[0])
    }
}
