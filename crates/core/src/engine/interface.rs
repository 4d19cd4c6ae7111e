//! The questions that every engine answers.

use async_trait::async_trait;

use crate::coach::{Explanation, MoveValues, Review};
use crate::sequence::{Game, GameResult, Number, Position};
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

    /// Why a move wins or loses. `None` also from an engine that gives no reasons.
    async fn explain(
        &self,
        position: &Position,
        number: Number,
        allowance: &mut Allowance,
    ) -> Option<Explanation>;

    /// Where a finished game was lost, after its first `start` moves. `None` also from an engine that gives no reasons.
    async fn review(&self, game: &Game, start: usize, allowance: &mut Allowance) -> Option<Review>;

    /// How many positions it has searched.
    fn positions(&self) -> u64;

    /// The present size of its table.
    fn bytes_used(&self) -> usize;
}
