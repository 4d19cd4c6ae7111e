//! What can be said of a whole position: who wins, with which moves, and how soon.

use super::allowance::{Allowance, listing_cost};
use super::order::most_promising_first;
use super::query::Solver;
use super::symmetry::{Symmetry, images};
use super::verdict::Horizon;
use crate::bits::Bits;
use crate::sequence::{Game, Number, NumberSet, Player, Position};
use crate::task::Task;

/// Enough to find a move's result in the table, and too little to search for it.
const STEPS_FOR_A_LOOK: u64 = 100_000;
/// The limit for all such look-ups together: a tenth of a second, since someone is waiting for the program to end.
const STEPS_FOR_ALL_LOOKS: u64 = 10_000_000;

impl Solver {
    /// Who wins the whole game with best play, or `None` if the allowance runs out.
    pub async fn winner(&self, position: &Position, allowance: &mut Allowance) -> Option<Player> {
        Some(self.ask(position, Horizon::WholeGame, allowance).await?.winner)
    }

    /// Tells `on_move` who wins after each move of an unfinished game, as soon as that is proved. `None` if the
    /// allowance runs out before every move has been told.
    pub async fn each_move(
        &self,
        position: &Position,
        allowance: &mut Allowance,
        mut on_move: impl FnMut(Number, Player),
    ) -> Option<()> {
        let mover = position.to_move();
        if self.winner(position, allowance).await? != mover {
            position.free().iter().for_each(|number| on_move(number, mover.opponent()));
            return Some(());
        }
        let symmetries = Symmetry::of(position);
        let mut unknown = position.free().0;
        while let Some(index) = unknown.first() {
            let after = position.after(Number::from_index(index));
            let verdict = self.ask(&after, Horizon::WholeGame, allowance).await?;
            let mut alike = images(&symmetries, index) | Bits::single(index);
            // A refutation also answers every move outside its zone.
            if let Some(refutation) = verdict.best {
                debug_assert_ne!(verdict.winner, mover);
                alike |= unknown - verdict.zone.with(refutation).0;
            }
            NumberSet(alike & unknown).iter().for_each(|number| on_move(number, verdict.winner));
            unknown -= alike;
        }
        Some(())
    }

    /// After a search was stopped: moves that it had already refuted, ascending. Someone is waiting for the
    /// program to end, so it looks only briefly, and first at the moves that the search tried first.
    pub fn known_losing_moves(&self, game: &Game) -> Vec<Number> {
        let position = game.position();
        let mut allowance = Allowance::steps(STEPS_FOR_ALL_LOOKS);
        let mut moves: Vec<Number> = position.free().iter().collect();
        most_promising_first(&position, &mut moves);
        moves.retain(|&number| {
            let after = position.after(number);
            let look = allowance
                .lend(listing_cost(&after) + STEPS_FOR_A_LOOK, async |lent| self.winner(&after, lent).await);
            Task::new(look).finish() == Some(after.to_move())
        });
        moves.sort();
        moves
    }

    /// How many more numbers Creator claims when both play best. `None` if Breaker wins, or the allowance runs out.
    pub async fn creator_needs(&self, position: &Position, allowance: &mut Allowance) -> Option<usize> {
        for claims in 0..=position.free().len().div_ceil(2) {
            if self.ask(position, Horizon::Within(claims), allowance).await?.winner == Player::Creator {
                return Some(claims);
            }
        }
        None
    }
}
