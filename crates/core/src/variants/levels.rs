//! The computer's three levels in a variant. They play as those of the standard game do.

use super::solver::VariantSolver;
use crate::random::Random;
use crate::sequence::{Game, Number, Position};
use crate::solver::{Allowance, Level, MEDIUM_SHORTLIST, Turn};
use crate::task::pause;

impl VariantSolver {
    /// The rest of the computer's turn.
    pub async fn turn_at_level(&self, game: &Game, level: Level, seed: u64) -> Turn {
        if level == Level::Perfect {
            return self.best_turn(game, &mut Allowance::steps(Self::STEPS_FOR_A_TURN)).await;
        }
        let mut random = Random::new(seed, game.moves().len() as u64);
        let mut after = game.clone();
        while !after.is_over() && after.to_move() == game.to_move() {
            let number = self.move_without_search(&after.position(), level, &mut random);
            after.play(number).expect("it is a free number");
            pause().await;
        }
        Turn { numbers: after.moves()[game.moves().len()..].to_vec(), proved: false }
    }

    fn move_without_search(&self, position: &Position, level: Level, random: &mut Random) -> Number {
        let mover = position.to_move();
        let [win, block] =
            [mover, mover.opponent()].map(|side| position.threats_of(side).numbers().iter().next());
        let sees_threats = level == Level::Medium || random.below(2) == 0;
        win.or(block.filter(|_| sees_threats)).unwrap_or_else(|| {
            let choices: Vec<Number> = match level {
                Level::Easy => position.free().iter().collect(),
                _ => self.ranked_moves(position).into_iter().take(MEDIUM_SHORTLIST).collect(),
            };
            random.pick(&choices).expect("a game that goes on has a free number")
        })
    }
}
