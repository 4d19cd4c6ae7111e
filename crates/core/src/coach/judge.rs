//! Whether a move is the right answer to a puzzle.

use super::explain::{Explanation, explain};
use crate::sequence::{Number, Player, Position};
use crate::solver::{Allowance, Horizon, Solver};

/// What a move is worth, as an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveJudgement {
    /// It wins, and for Creator in the standard game no move wins sooner.
    Right(Explanation),
    /// Creator still wins, but another move is quicker.
    Slow {
        /// How many numbers the quickest win claims.
        claims: usize,
    },
    /// The other side then wins, or where both build it may be a tie: see the explanation's result.
    Loses(Explanation),
}

/// Judges taking a free number in an unfinished game. `None` if the allowance runs out first.
pub async fn judge_move(
    solver: &Solver,
    position: &Position,
    number: Number,
    allowance: &mut Allowance,
) -> Option<MoveJudgement> {
    let explanation = explain(solver, position, number, allowance).await?;
    if explanation.result.winner() != Some(position.to_move()) {
        return Some(MoveJudgement::Loses(explanation));
    }
    if position.to_move() == Player::Creator {
        let claims = solver.creator_needs(position, allowance).await?;
        let in_time = solver.ask(&position.after(number), Horizon::Within(claims - 1), allowance).await?;
        if in_time.winner == Player::Breaker {
            return Some(MoveJudgement::Slow { claims });
        }
    }
    Some(MoveJudgement::Right(explanation))
}
