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
        let mut winning = Vec::new();
        let mut note = |number, result| winning.extend((result == before).then_some(number));
        if engine.result_of_each_move(&game.rewound(index).position(), allowance, &mut note).await.is_none() {
            break;
        }
        let played = game.moves()[index];
        if !winning.is_empty() && !winning.contains(&played) {
            winning.sort();
            let after = engine.result(&game.rewound(index + 1).position(), allowance).await?;
            return Some(Review::Slip { loser, index, played, before, after, winning });
        }
    }
    Some(review)
}
