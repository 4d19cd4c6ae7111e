//! The table of who wins each empty board, and what follows from it. A *case* is one [`Rules`](crate::Rules).
//!
//! Only solved cases are stored, as [`SolvedCase`]s. A [`CaseTable`] settles many more from them, by bounds and
//! implications, which docs/mathematics.md argues.

mod bounds;
mod claims;
mod implications;
mod range;
mod solved_case;
mod strategy_two;
mod table;
mod thresholds;

pub use bounds::{beck_bound, erdos_selfridge_bound, published_bounds};
pub use claims::{Growth, Reversal, SlideClaims, StrategyTwoWin};
pub use implications::{carries_over, standard_game_behind};
pub use range::{CaseRange, GameKind};
pub use solved_case::{SolvedCase, SolvedCaseError, format_version};
pub use strategy_two::strategy_two_moves;
pub use table::{CaseTable, Conflict, Evidence, Known, STORED_CASES, STORED_VARIANTS};
pub use thresholds::Threshold;
