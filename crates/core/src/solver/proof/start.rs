//! Chooses the kind of proof that a game's rules and result call for.

use super::draft::{Draft, ProofRoom, Shortage};
use super::file::Proof;
use super::graph::NodeId;
use super::prover::Prover;
use super::race::Goal;
use crate::bits::Bits;
use crate::sequence::{Game, GameResult, Player, Variant};
use crate::solver::allowance::Allowance;
use crate::solver::hunt::is_worth_hunting;
use crate::solver::passes::{Searcher, Width};

impl Searcher {
    /// Proves a game's result, which this searcher has found.
    pub async fn prove(
        &self,
        game: &Game,
        result: GameResult,
        room: ProofRoom,
        allowance: &mut Allowance,
    ) -> Result<Proof, Shortage> {
        let mut draft = Draft::new(game.rules().n(), room);
        let roots = if game.rules().n() <= Bits::<1>::CAPACITY {
            self.roots::<1>(game, result, &mut draft, allowance).await
        } else {
            self.roots::<4>(game, result, &mut draft, allowance).await
        };
        let roots = roots.ok_or_else(|| draft.lack_of_room().unwrap_or(Shortage::Steps))?;
        Ok(Proof { game: game.clone(), result, graph: draft.graph, roots })
    }

    async fn roots<const W: usize>(
        &self,
        game: &Game,
        result: GameResult,
        draft: &mut Draft,
        allowance: &mut Allowance,
    ) -> Option<Vec<NodeId>>
    where
        Self: Width<W>,
    {
        let (position, variant) = (game.position(), game.variant());
        let blocks = variant.turn_length(Player::Breaker) as u8;
        let mut prover = Prover {
            searcher: self,
            allowance,
            draft,
            winner: Player::Breaker,
            blocks,
            hunts: false,
            owned: position.owned_by(Player::Creator).0,
            wins: Default::default(),
        };
        Some(match (variant, result) {
            (Variant::BothBuild, GameResult::Wins(winner)) => {
                vec![prover.race_root(&position, winner, Goal::Wins).await?]
            }
            (_, GameResult::Wins(winner)) => {
                prover.winner = winner;
                prover.hunts =
                    winner == Player::Creator && variant.is_standard() && is_worth_hunting(game.rules());
                vec![prover.root(&position).await?]
            }
            (_, GameResult::Tie) => {
                let mover = position.to_move();
                let mut roots = vec![prover.race_root(&position, mover, Goal::IsHeld).await?];
                // The second player cannot win an empty board, since the first could steal the strategy.
                if !game.moves().is_empty() {
                    roots.push(prover.race_root(&position, mover.opponent(), Goal::IsHeld).await?);
                }
                roots
            }
        })
    }
}
