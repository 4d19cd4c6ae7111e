//! The questions that every engine answers.

use async_trait::async_trait;

use crate::coach::{Explanation, MoveJudgement, MoveValues, Review};
use crate::sequence::{Game, GameResult, Number, NumberSet, Player, Position};
use crate::solver::{Allowance, Level, Turn};

/// A search for one kind of rules. Whatever it says is proved, unless it is marked as a guess. When its allowance
/// of work runs out, it says that it does not know.
#[async_trait(?Send)]
pub trait Engine {
    /// The result with best play.
    async fn result(&self, position: &Position, allowance: &mut Allowance) -> Option<GameResult>;

    /// Tells `on_move` the result after each move of an unfinished game, as soon as that is proved. `None` if the
    /// allowance runs out before every move has been told.
    async fn result_of_each_move(
        &self,
        position: &Position,
        allowance: &mut Allowance,
        on_move: &mut dyn FnMut(Number, GameResult),
    ) -> Option<()>;

    /// Every move of an unfinished game after which its side wins.
    async fn winning_moves(&self, position: &Position, allowance: &mut Allowance) -> Option<NumberSet> {
        let mut winning = NumberSet::default();
        let mut note = |number, result| {
            if result == GameResult::Wins(position.to_move()) {
                winning = winning.with(number);
            }
        };
        self.result_of_each_move(position, allowance, &mut note).await?;
        Some(winning)
    }

    /// Adds to what `values` knows of each move of an unfinished game, with the easy moves first, and tells
    /// `on_news` on the way. It can be called again to go on.
    async fn value_moves(
        &self,
        position: &Position,
        values: &mut MoveValues,
        allowance: &mut Allowance,
        on_news: &dyn for<'a> Fn(&'a MoveValues),
    );

    /// What the computer takes. A new engine gives the same turn for the same game, level and seed.
    async fn choose_turn(&self, game: &Game, level: Level, seed: u64) -> Turn;

    /// Why taking a free number in an unfinished game wins, ties or loses.
    async fn explain(
        &self,
        position: &Position,
        number: Number,
        allowance: &mut Allowance,
    ) -> Option<Explanation>;

    /// What taking a free number is worth as the answer to an exercise. Unless the engine counts moves, every win is
    /// right.
    async fn judge(
        &self,
        position: &Position,
        number: Number,
        allowance: &mut Allowance,
    ) -> Option<MoveJudgement> {
        let explanation = self.explain(position, number, allowance).await?;
        let wins = explanation.result == GameResult::Wins(position.to_move());
        Some(if wins { MoveJudgement::Right(explanation) } else { MoveJudgement::Loses(explanation) })
    }

    /// Where a game was decided, leaving out its first `start` moves. `None` if the game is not over.
    async fn review(&self, game: &Game, start: usize, allowance: &mut Allowance) -> Option<Review> {
        let after = game.result()?;
        let loser = after.winner().map(Player::opponent);
        // No move makes the result better for its own side, so the winner's moves need no look.
        let suspects = (start..game.moves().len()).filter(|&index| after.winner() != Some(game.mover(index)));
        for index in suspects.rev() {
            let position = game.rewound(index).position();
            let Some(before) = self.result(&position, allowance).await else {
                let moves = index + 1;
                return Some(loser.map_or(Review::TiedBy { moves }, |loser| Review::LostBy { loser, moves }));
            };
            if before != after {
                let mut better = NumberSet::default();
                let mut note = |number, result| {
                    if result == before {
                        better = better.with(number);
                    }
                };
                self.result_of_each_move(&position, allowance, &mut note).await;
                let (loser, played) = (position.to_move(), game.moves()[index]);
                return Some(Review::Slip {
                    loser,
                    index,
                    played,
                    before,
                    after,
                    winning: better.iter().collect(),
                });
            }
        }
        Some(loser.map_or(Review::AlwaysTied, |loser| Review::NeverWinnable { loser }))
    }

    /// How many positions it has searched.
    fn positions(&self) -> u64;

    /// The present size of its table.
    fn bytes_used(&self) -> usize;
}
