//! The review of a game that had to be won, where a tie is as bad as a loss.

use crate::coach::Review;
use crate::engine::Engine;
use crate::sequence::{Game, GameResult};
use crate::solver::Allowance;

/// Like [`Engine::review`], but if the loser first turned a win into a tie, it names that move.
pub async fn review_of_missed_win(
    engine: &dyn Engine,
    game: &Game,
    start: usize,
    allowance: &mut Allowance,
) -> Option<Review> {
    let review = engine.review(game, start, allowance).await?;
    let Review::Slip { loser, index: last_slip, before: GameResult::Tie, .. } = review else {
        return Some(review);
    };
    let before = GameResult::Wins(loser);
    for index in (start..last_slip).rev().filter(|&index| game.mover(index) == loser) {
        let Some(winning) = engine.winning_moves(&game.rewound(index).position(), allowance).await else {
            break;
        };
        let played = game.moves()[index];
        if !winning.is_empty() && !winning.contains(played) {
            let winning = winning.iter().collect();
            let after = engine.result(&game.rewound(index + 1).position(), allowance).await?;
            return Some(Review::Slip { loser, index, played, before, after, winning });
        }
    }
    Some(review)
}
