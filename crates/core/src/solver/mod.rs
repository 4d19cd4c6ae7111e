//! Exact answers about the arithmetic sequence game, and the computer players built on them.

mod analysis;
mod needs;
mod players;
mod query;
mod search;
mod table;

pub use analysis::solve;
pub use players::{Choice, Level};
pub use query::{Allowance, Horizon, Solver, Verdict};
