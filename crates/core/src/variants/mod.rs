//! The search for the variants, in which both players build, or Breaker takes several numbers a turn.
//!
//! Start at [`VariantSolver`]. Its searches are in [`solver`](crate::solver), and docs/variants.md gives their method.

mod by_hand;
mod forcing;
mod levels;
mod solver;

pub(crate) use by_hand::{partners, small_danger, threat_chain};
pub use solver::VariantSolver;
