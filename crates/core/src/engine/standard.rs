//! The fast search, as the engine of the standard game.

use async_trait::async_trait;

use super::interface::Engine;
use crate::coach::{self, Explanation, MoveJudgement, MoveValues};
use crate::sequence::{Game, GameResult, Number, Position};
use crate::solver::{Allowance, Level, Solver, Turn, choose_move};

#[async_trait(?Send)]
impl Engine for Solver {
    async fn result(&self, position: &Position, allowance: &mut Allowance) -> Option<GameResult> {
        self.winner(position, allowance).await.map(GameResult::Wins)
    }

    async fn result_of_each_move(
        &self,
        position: &Position,
        allowance: &mut Allowance,
        on_move: &mut dyn FnMut(Number, GameResult),
    ) -> Option<()> {
        self.each_move(position, allowance, |number, winner| on_move(number, GameResult::Wins(winner))).await
    }

    async fn value_moves(
        &self,
        position: &Position,
        values: &mut MoveValues,
        allowance: &mut Allowance,
        on_news: &dyn for<'a> Fn(&'a MoveValues),
    ) {
        values.work_out(self, position, allowance, on_news).await;
    }

    async fn choose_turn(&self, game: &Game, level: Level, seed: u64) -> Turn {
        let choice = choose_move(self, game, level, seed).await;
        choice.map_or(Turn { numbers: Vec::new(), proved: true }, Turn::from)
    }

    async fn explain(
        &self,
        position: &Position,
        number: Number,
        allowance: &mut Allowance,
    ) -> Option<Explanation> {
        coach::explain(self, position, number, allowance).await
    }

    async fn judge(
        &self,
        position: &Position,
        number: Number,
        allowance: &mut Allowance,
    ) -> Option<MoveJudgement> {
        coach::judge_move(self, position, number, allowance).await
    }

    fn positions(&self) -> u64 {
        Solver::positions(self)
    }

    fn bytes_used(&self) -> usize {
        Solver::bytes_used(self)
    }
}
