//! The hunt: a best-first search for Creator's win with k = 6 on a long line (proof-number search).
//!
//! There a depth-first pass spends nearly all its time deep in attacks that fail. The hunt keeps its tree, with an
//! estimate of the work left in each branch, and leaves a branch as soon as another looks cheaper. It tries few of
//! Creator's moves and gives up on poor positions, so only its wins for Creator are certain.

mod hunter;
mod node;
mod outlook;
mod root;

pub use outlook::K;
pub use root::{HuntRoot, HuntSlice, hunt_slice, is_worth_hunting};
