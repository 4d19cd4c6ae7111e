//! Proofs for the checker, in the format that docs/proofs.md describes.

mod file;
mod graph;
mod prover;

pub use file::Proof;
pub use prover::{ProofRoom, Shortage};
