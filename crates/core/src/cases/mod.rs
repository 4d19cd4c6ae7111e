//! The table of who wins each empty board, and what follows from it.

mod bounds;
mod claims;
mod range;
mod strategy_two;
mod table;
mod thresholds;

pub use claims::slide_claims;
pub use range::CaseRange;
pub use strategy_two::strategy_two_moves;
pub use table::{Conflict, How, Known, Record, STORED_CASES, Table, carries_over};
pub use thresholds::Threshold;
