//! Exact answers about the arithmetic sequence game, and the computer players built on them.

mod analysis;
mod crew;
mod needs;
mod order;
mod players;
mod processor;
mod proof;
mod query;
mod search;
mod symmetry;
mod table;

pub use analysis::solve;
pub use players::{Choice, Level};
pub use proof::Proof;
pub use query::{Allowance, Horizon, Solver, Verdict};
