//! An engine that also writes proofs. It is a trait of its own, so that a worker that only plays links no prover.

use std::rc::Rc;

use async_trait::async_trait;

use super::interface::Engine;
use crate::sequence::{Game, Rules, Variant};
use crate::solver::{Allowance, Proof, ProofRoom, Shortage, Solver};
use crate::variants::VariantSolver;

/// An [`Engine`] that can show the checker what it has found.
#[async_trait(?Send)]
pub trait ProvingEngine: Engine {
    /// Proves the result of a game from where it stands. It fails with what ran out.
    async fn prove(&self, game: &Game, room: ProofRoom, allowance: &mut Allowance)
    -> Result<Proof, Shortage>;
}

/// A new engine for these rules, with no book, and a table of at most `memory` bytes.
pub fn proving_engine_for(rules: Rules, memory: usize, threads: usize) -> Rc<dyn ProvingEngine> {
    match rules.variant() {
        Variant::Standard => Rc::new(Solver::new(memory, threads)),
        _ => Rc::new(VariantSolver::new(rules, memory).with_threads(threads)),
    }
}

#[async_trait(?Send)]
impl ProvingEngine for Solver {
    async fn prove(
        &self,
        game: &Game,
        room: ProofRoom,
        allowance: &mut Allowance,
    ) -> Result<Proof, Shortage> {
        let result = self.result(&game.position(), allowance).await.ok_or(Shortage::Steps)?;
        self.searcher.prove(game, result, room, allowance).await
    }
}

#[async_trait(?Send)]
impl ProvingEngine for VariantSolver {
    async fn prove(
        &self,
        game: &Game,
        room: ProofRoom,
        allowance: &mut Allowance,
    ) -> Result<Proof, Shortage> {
        let result = self.result(&game.position(), allowance).await.ok_or(Shortage::Steps)?;
        self.searcher.prove(game, result, room, allowance).await
    }
}
