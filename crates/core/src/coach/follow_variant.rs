//! A variant's strategy, one turn at a time.

use serde::{Deserialize, Serialize};

use super::explain::Explanation;
use crate::sequence::{GameResult, Number, Player, Rules};

/// A proved turn of the side that follows a strategy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariantAnswer {
    /// The numbers that it takes.
    pub numbers: Vec<Number>,
    /// Why the first of them keeps the result.
    pub explanation: Explanation,
}

impl From<Explanation> for VariantAnswer {
    /// The explanation must be of a move that does not lose.
    fn from(explanation: Explanation) -> Self {
        let own_turn =
            explanation.line_with_sides().into_iter().take_while(|&(side, _)| side == explanation.mover);
        Self { numbers: own_turn.map(|(_, number)| number).collect(), explanation }
    }
}

/// The side that has something to show on an empty board: the winner, or in a tie the second player, who must hold.
pub fn side_with_a_strategy(rules: Rules, result: GameResult) -> Player {
    result.winner().unwrap_or(rules.first().opponent())
}
