//! Where a finished game was decided.

use serde::{Deserialize, Serialize};

use crate::sequence::{GameResult, Number, Player};

/// What could have been done better in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Review {
    /// The last move that changed the result with best play: from a win to a tie or a loss, or from a tie to a loss.
    Slip {
        /// The side that made it.
        loser: Player,
        /// Its place in the game, from 0.
        index: usize,
        /// The number that it took.
        played: Number,
        /// The result with best play before it.
        before: GameResult,
        /// The result with best play after it, which is how the game ended.
        after: GameResult,
        /// The moves that were proved to keep `before` in its place, ascending. The allowance may cut the list short.
        winning: Vec<Number>,
    },
    /// The loser had only losing moves at every turn that was reviewed.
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
    /// Neither side could force a win at any turn that was reviewed.
    AlwaysTied,
    /// The game was tied, and the allowance ran out before a slip was found.
    TiedBy {
        /// Best play led to a tie after this many moves. What held before is unknown.
        moves: usize,
    },
}
