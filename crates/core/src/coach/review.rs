//! Where a finished game was lost.

use serde::{Deserialize, Serialize};

use crate::sequence::{Game, Number, Player, Position};
use crate::solver::{Allowance, Horizon, Solver};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Review {
    /// The last move, counted from 0, before which the loser could still win.
    Slip {
        loser: Player,
        index: usize,
        played: Number,
        winning: Vec<Number>,
    },
    NeverWinnable {
        loser: Player,
    },
    /// The game was lost after so many moves, and the solver cannot tell what held before.
    LostBy {
        loser: Player,
        moves: usize,
    },
}

/// Looks back as far as the set position, which has `start` moves. `None` if the game is not over.
pub async fn review(solver: &Solver, game: &Game, start: usize, allowance: &mut Allowance) -> Option<Review> {
    let loser = game.outcome()?.winner().opponent();
    for index in (start..game.moves().len()).rev().filter(|&index| game.mover(index) == loser) {
        let position = Position::from(&game.rewound(index));
        let Some(verdict) = solver.ask(&position, Horizon::WholeGame, allowance).await else {
            return Some(Review::LostBy { loser, moves: index + 1 });
        };
        if verdict.winner == loser {
            let mut winning: Vec<Number> = verdict.best.into_iter().collect();
            solver
                .each_move(&position, allowance, |number, winner| {
                    winning.extend((winner == loser).then_some(number))
                })
                .await;
            winning.sort();
            winning.dedup();
            return Some(Review::Slip { loser, index, played: game.moves()[index], winning });
        }
    }
    Some(Review::NeverWinnable { loser })
}
