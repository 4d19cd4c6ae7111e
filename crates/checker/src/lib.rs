//! Checks a proof of who wins a position of the arithmetic sequence game.
//!
//! This crate shares no code with the solver that writes the proofs. It builds the sequences from the
//! rules, and compares positions in full, with no hashing. Turnwise's docs/reference/proofs.md gives the format.
//!
//! ```
//! use turnwise_checker::{Limits, check};
//!
//! // Breaker pairs 1 with 2 (bytes count from 0), and then nothing is left to count.
//! let proof = b"turnwise-proof 1\nn=3 k=3 board=line first=creator moves=- winner=breaker\nP\x00\x01C";
//! let claim = check(&proof[..], Limits::COMMAND_LINE)?;
//! assert_eq!(claim.to_string(), "Breaker wins n=3, k=3, on a line, Creator first");
//! # Ok::<(), turnwise_checker::Rejection>(())
//! ```

#![deny(missing_docs)]
#![forbid(unsafe_code)]

mod claim;
mod input;
mod position;
mod race;
mod rejection;
mod rules;
mod set;
mod turns;

use std::io::Read;

pub use claim::Claim;
#[cfg(feature = "internal")]
pub use rejection::Flaw;
#[cfg(not(feature = "internal"))]
use rejection::Flaw;
pub use rejection::Rejection;

/// How much a file may ask of the checker.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The size of the file, in bytes.
    pub file: u64,
    /// The memory for positions, in bytes.
    pub memory: usize,
}

impl Limits {
    /// Files of up to 2 GB.
    pub const COMMAND_LINE: Self = Self { file: 2_000_000_000, memory: 3_000_000_000 };
    /// Files of up to 20 MB.
    pub const PAGE: Self = Self { file: 20_000_000, memory: 60_000_000 };

    /// Refuses a file by its length, before any of it is read.
    pub fn admit(self, length: u64) -> Result<(), Rejection> {
        if length > self.file { Err(Rejection::at(0, Flaw::TooLarge(self.file / 1_000_000))) } else { Ok(()) }
    }
}

/// What the file proves, or where and why it fails.
pub fn check(file: impl Read, limits: Limits) -> Result<Claim, Rejection> {
    let mut input = input::Input::new(file, limits.file);
    let claim = Claim::read(&mut input).map_err(|flaw| Rejection::at(input.offset, flaw))?;
    if claim.n <= 64 {
        verify::<1>(&claim, input, limits)?
    } else {
        verify::<4>(&claim, input, limits)?
    }
    Ok(claim)
}

fn verify<const W: usize>(
    claim: &Claim,
    input: input::Input<impl Read>,
    limits: Limits,
) -> Result<(), Rejection> {
    let mut checker = rules::Checker::<W, _>::new(claim, input, limits);
    let checked = if claim.both_build { race::root(&mut checker, claim) } else { checker.root(claim) };
    checked.and_then(|()| checker.input.end()).map_err(|flaw| {
        let mut rejection = Rejection::at(checker.input.offset, flaw);
        rejection.winners_moves = checker.winners_moves;
        rejection
    })
}
