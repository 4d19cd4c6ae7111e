//! Where a finished game was lost.

use serde::{Deserialize, Serialize};

use crate::sequence::{Game, Number, NumberSet, Player};
use crate::solver::{Allowance, Horizon, Solver};

/// What the loser of a game could have done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Review {
    /// The last move before which the loser could still win.
    Slip {
        /// The side that made it.
        loser: Player,
        /// Its place in the game, from 0.
        index: usize,
        /// The number that it took.
        played: Number,
        /// The moves that were proved to win in its place, ascending. The allowance may cut the list short.
        winning: Vec<Number>,
    },
    /// The loser had no winning move at any turn that was reviewed.
    NeverWinnable {
        /// The side that lost.
        loser: Player,
    },
    /// The allowance ran out before a slip was found.
    LostBy {
        /// The side that lost.
        loser: Player,
        /// The game was already lost after this many moves. What held before is unknown.
        moves: usize,
    },
}

/// Finds where a game was lost, leaving out its first `start` moves. `None` if the game is not over.
pub async fn review(solver: &Solver, game: &Game, start: usize, allowance: &mut Allowance) -> Option<Review> {
    let loser = game.winner()?.opponent();
    let losers_turns = (start..game.moves().len()).filter(|&index| game.mover(index) == loser);
    for index in losers_turns.rev() {
        let position = game.rewound(index).position();
        let Some(verdict) = solver.ask(&position, Horizon::WholeGame, allowance).await else {
            return Some(Review::LostBy { loser, moves: index + 1 });
        };
        if verdict.winner == loser {
            let mut winning: NumberSet = verdict.best.into_iter().collect();
            let note = |number, winner| {
                if winner == loser {
                    winning = winning.with(number);
                }
            };
            solver.each_move(&position, allowance, note).await;
            let played = game.moves()[index];
            return Some(Review::Slip { loser, index, played, winning: winning.iter().collect() });
        }
    }
    Some(Review::NeverWinnable { loser })
}
