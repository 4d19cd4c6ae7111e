//! Proofs for the checker, in the format that docs/reference/proofs.md describes.

mod draft;
mod file;
mod graph;
mod prover;
mod race;
mod start;

pub use draft::{ProofRoom, Shortage};
pub use file::Proof;
