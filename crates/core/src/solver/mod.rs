//! Exact answers about the standard sequence game, and the computer players built on them.
//!
//! Start at [`Solver`], which answers questions within an [`Allowance`] of work. docs/solver.md explains the method
//! and its words: need, zone, horizon, breadth, slice and step.

// The search, from the bottom up.
mod allowance;
mod beck;
mod defence;
mod found;
mod hunt;
mod known_wins;
mod method;
mod needs;
mod order;
mod path;
mod processor;
mod search;
mod several_blocks;
mod shared_search;
mod standard;
mod symmetry;
mod trail;
mod transpositions;

// Questions, and what is built on them.
mod analysis;
mod block;
mod blocking;
mod book;
mod book_maker;
mod breakers_turn;
mod by_hand;
mod hunting;
mod openings;
mod passes;
mod perfect;
mod players;
mod proof;
mod query;
mod race;
mod verdict;

#[cfg(test)]
mod hunting_tests;
#[cfg(test)]
mod tests;

pub use allowance::Allowance;
pub use blocking::Blocking;
pub use book::{BOOK_K, BOOK_TEXT, Book};
pub use by_hand::{danger, forcing_move, pairing};
pub use method::{Method, is_small_board};
pub use order::most_promising_first;
pub(crate) use players::MEDIUM_SHORTLIST;
pub use players::{Level, choose_move};
pub use proof::{Proof, ProofRoom, Shortage};
pub use query::Solver;
pub use symmetry::{Symmetry, images};
pub use verdict::{Choice, Horizon, Turn, Verdict};

// What the variants' solver is built from.
pub(crate) use by_hand::partners;
pub(crate) use needs::{List, Needs, falling};
pub(crate) use passes::{BREADTHS, Root, Searcher, Width};
pub(crate) use path::{ENDLESS, Path, after_a_claim};
pub(crate) use race::Race;
