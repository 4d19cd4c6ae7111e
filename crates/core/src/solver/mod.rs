//! Exact answers about the arithmetic sequence game, and the computer players built on them.

mod allowance;
mod analysis;
mod block;
mod blocking;
mod book;
mod crew;
mod method;
mod needs;
mod order;
mod players;
mod processor;
mod proof;
mod query;
mod reasons;
mod search;
mod symmetry;
mod table;

pub use allowance::Allowance;
pub use analysis::solve;
pub use blocking::Blocking;
pub use book::{BOOK_K, BOOK_TEXT, Book};
pub use method::{Method, is_small_board};
pub use order::most_promising_first;
pub use players::{Choice, Level, choose_move};
pub use proof::Proof;
pub use query::{Horizon, Solver, Verdict};
pub use reasons::{danger, forcing_move, pairing};
pub use symmetry::{Symmetry, images};
