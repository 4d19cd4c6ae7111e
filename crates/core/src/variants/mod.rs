//! The search for the variants, in which both players build, or Breaker takes several numbers a turn.
//!
//! Start at [`VariantSolver`]. It shares nothing with the standard game's solver. docs/variants.md gives the method.

mod biased;
mod both;
mod by_hand;
mod forcing;
mod levels;
mod needs;
mod openings;
mod partners;
mod search;
mod solver;

pub use solver::VariantSolver;
