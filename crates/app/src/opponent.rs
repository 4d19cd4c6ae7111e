//! The computer's three levels in a variant. They play as those of the standard game do.

use turnwise_core::random::Random;
use turnwise_core::solver::{Allowance, Level};
use turnwise_core::task::pause;
use turnwise_core::variants::{Turn, VariantGame, VariantSolver};
use turnwise_core::{Number, Player};

use crate::jobs::variants::ChooseTurn;

/// For one question's table, beside the worker's lasting one.
pub const MEMORY: usize = 48 << 20;
/// `medium` takes any of this many promising numbers.
const MEDIUM_SHORTLIST: usize = 3;

pub async fn choose_turn(ChooseTurn { game, level, seed }: &ChooseTurn) -> Turn {
    if *level == Level::Perfect {
        let allowance = &mut Allowance::steps(VariantSolver::STEPS_FOR_A_TURN);
        return VariantSolver::new(game, MEMORY).choose_turn(allowance).await;
    }
    let mut random = Random::new(*seed, game.moves().len() as u64);
    let mut after = game.clone();
    while let Some(mover) = after.to_move().filter(|&mover| game.to_move() == Some(mover)) {
        let number = without_search(&after, mover, *level, &mut random);
        after.play(number).expect("it is a free number");
        pause().await;
    }
    Turn { numbers: after.moves()[game.moves().len()..].to_vec(), proved: false }
}

fn without_search(game: &VariantGame, mover: Player, level: Level, random: &mut Random) -> Number {
    let [win, block] = [mover, mover.opponent()].map(|side| game.threats(side).numbers().iter().next());
    let sees_threats = level == Level::Medium || random.below(2) == 0;
    win.or(block.filter(|_| sees_threats)).unwrap_or_else(|| {
        let choices: Vec<Number> = match level {
            Level::Easy => game.board().free().iter().collect(),
            _ => VariantSolver::new(game, MEMORY).moves().into_iter().take(MEDIUM_SHORTLIST).collect(),
        };
        random.pick(&choices).expect("a game that goes on has a free number")
    })
}
