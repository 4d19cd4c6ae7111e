//! The variants' search, as an engine.

use async_trait::async_trait;

use super::interface::Engine;
use crate::coach::{Explanation, Length, MoveValue, MoveValues, explain_in_variant};
use crate::sequence::{Game, GameResult, Number, Position};
use crate::solver::{Allowance, Level, Turn};
use crate::variants::VariantSolver;

/// Each move gets a share of steps in turn, and the shares grow, so that a hard move does not hold up the easy ones.
const FIRST_SHARE: u64 = 1_000_000;
const GROWTH_OF_SHARES: u64 = 4;

#[async_trait(?Send)]
impl Engine for VariantSolver {
    async fn result(&self, position: &Position, allowance: &mut Allowance) -> Option<GameResult> {
        self.solve(position, allowance).await
    }

    async fn result_of_each_move(
        &self,
        position: &Position,
        allowance: &mut Allowance,
        on_move: &mut dyn FnMut(Number, GameResult),
    ) -> Option<()> {
        for number in self.ranked_moves(position) {
            on_move(number, self.solve(&position.after(number), allowance).await?);
        }
        Some(())
    }

    async fn value_moves(
        &self,
        position: &Position,
        values: &mut MoveValues,
        allowance: &mut Allowance,
        on_news: &dyn for<'a> Fn(&'a MoveValues),
    ) {
        if values.0.is_empty() {
            values.0 =
                self.ranked_moves(position).into_iter().map(|number| (number, MoveValue::Unknown)).collect();
        }
        let mut share = FIRST_SHARE;
        while values.decided() < values.0.len() && !allowance.is_spent() {
            for place in 0..values.0.len() {
                let (number, MoveValue::Unknown) = values.0[place] else { continue };
                let after = position.after(number);
                let solve = async |share: &mut Allowance| self.solve(&after, share).await;
                let Some(result) = allowance.lend(share, solve).await else { continue };
                values.0[place].1 = match result {
                    GameResult::Wins(side) if side == position.to_move() => {
                        MoveValue::Wins(Length::NotCounted)
                    }
                    GameResult::Wins(_) => MoveValue::Loses,
                    GameResult::Tie => MoveValue::Ties,
                };
                on_news(values);
            }
            share = share.saturating_mul(GROWTH_OF_SHARES);
        }
    }

    async fn choose_turn(&self, game: &Game, level: Level, seed: u64) -> Turn {
        self.turn_at_level(game, level, seed).await
    }

    async fn explain(
        &self,
        position: &Position,
        number: Number,
        allowance: &mut Allowance,
    ) -> Option<Explanation> {
        explain_in_variant(self, position, number, allowance).await
    }

    fn positions(&self) -> u64 {
        VariantSolver::positions(self)
    }

    fn bytes_used(&self) -> usize {
        VariantSolver::bytes_used(self)
    }
}
