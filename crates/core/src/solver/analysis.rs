//! What can be said of a whole position: who wins, with which moves, and how soon.

use super::{Allowance, Horizon, Solver};
use crate::sequence::{Game, Number, Player, Position};
use crate::task::Task;

/// Who wins a game if both sides now play their best.
///
/// Large boards can take longer than anyone would wait, so `go_on` is asked every few milliseconds.
/// If it says no, the result is `None`.
pub fn solve(game: &Game, go_on: impl FnMut() -> bool) -> Option<Player> {
    let (solver, mut allowance) = (Solver::default(), Allowance::UNLIMITED);
    Task::new(solver.winner(&game.into(), &mut allowance)).run_while(go_on).flatten()
}

impl Solver {
    pub async fn winner(&self, position: &Position, allowance: &mut Allowance) -> Option<Player> {
        Some(self.ask(position, Horizon::WholeGame, allowance).await?.winner)
    }

    /// Every move with which the side to move wins, ascending.
    pub async fn winning_moves(&self, game: &Game, allowance: &mut Allowance) -> Option<Vec<Number>> {
        let position = Position::from(game);
        let mut winning = Vec::new();
        if game.to_move() == Some(self.winner(&position, allowance).await?) {
            for number in position.free().iter() {
                if self.winner(&position.after(number), allowance).await? == position.to_move {
                    winning.push(number);
                }
            }
        }
        Some(winning)
    }

    /// How many more numbers Creator claims when both play best. `None` also where Breaker wins.
    pub async fn creator_needs(&self, position: &Position, allowance: &mut Allowance) -> Option<usize> {
        for claims in 0..=position.free().len().div_ceil(2) {
            if self.ask(position, Horizon::Within(claims), allowance).await?.winner == Player::Creator {
                return Some(claims);
            }
        }
        None
    }
}
