//! What can be asked about a game under any rules. [`engine_for`] picks the search that answers.

mod interface;
mod proving;
mod standard;
mod variant;

use std::rc::Rc;

pub use self::interface::Engine;
pub use self::proving::{ProvingEngine, proving_engine_for};
use crate::sequence::{Game, Player, Rules, Variant};
use crate::solver::{Allowance, Solver};
use crate::task::Task;
use crate::variants::VariantSolver;

/// The default limit in bytes for a variant's table. It leaves a browser room for the standard game's table too.
pub const USUAL_VARIANT_MEMORY: usize = 48 << 20;

/// The engine for these rules.
///
/// The standard game goes to `solver`, which keeps what it learns for later questions. A variant gets a new
/// search, with a table of at most `variant_memory` bytes.
///
/// ```
/// use turnwise_core::engine::{USUAL_VARIANT_MEMORY, engine_for};
/// use turnwise_core::sequence::{GameResult, Position, Variant};
/// use turnwise_core::solver::Allowance;
/// use turnwise_core::task::Task;
/// use turnwise_core::{Board, Player, Rules};
///
/// let rules = Rules::new(14, 4, Board::Line, Player::Creator)?.with_variant(Variant::BothBuild);
/// let engine = engine_for(rules, &Default::default(), USUAL_VARIANT_MEMORY);
/// let mut allowance = Allowance::UNLIMITED;
/// let result = Task::new(engine.result(&Position::opening(rules), &mut allowance)).finish();
/// assert_eq!(result, Some(GameResult::Tie));
/// # Ok::<(), turnwise_core::RulesError>(())
/// ```
pub fn engine_for(rules: Rules, solver: &Rc<Solver>, variant_memory: usize) -> Rc<dyn Engine> {
    match rules.variant() {
        Variant::Standard => solver.clone(),
        _ => Rc::new(VariantSolver::new(rules, variant_memory).with_threads(solver.threads())),
    }
}

/// Who wins a game if both sides now play their best.
///
/// Large boards can take longer than anyone would wait, so `go_on` is asked every few milliseconds.
/// If it says no, the result is `None`.
pub fn solve(game: &Game, go_on: impl FnMut() -> bool) -> Option<Player> {
    let engine = engine_for(game.rules(), &Rc::default(), USUAL_VARIANT_MEMORY);
    let mut allowance = Allowance::UNLIMITED;
    Task::new(engine.result(&game.position(), &mut allowance)).run_while(go_on)??.winner()
}
