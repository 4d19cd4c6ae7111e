//! Why a file proves nothing.

use std::fmt;

/// What is wrong at the place where a file is rejected. Each variant's message says what it means.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs)]
pub enum Flaw {
    #[error("this is not a Turnwise proof file")]
    NotAProof,
    #[error("the file has format version {0}, and this checker reads versions 1 and 2")]
    Version(u32),
    #[error("the claim has no valid {0}")]
    BadClaim(&'static str),
    #[error("the file cannot be read: {0}")]
    Unreadable(std::io::Error),
    #[error("the file is larger than the limit of {0} MB")]
    TooLarge(u64),
    #[error("the proof needs more than the limit of {0} MB of memory")]
    TooMuchMemory(usize),
    #[error("the file ends before the proof does")]
    Truncated,
    #[error("the file goes on after the proof ends")]
    TrailingBytes,
    #[error("byte value {0} is not a rule that can stand here")]
    UnknownRule(u8),
    #[error("illegal move: {0} is not a free number")]
    IllegalMove(usize),
    #[error("false zone: it holds {0}, which is not a free number")]
    FalseZone(usize),
    #[error("false pairing: {0} and {1} are not two different free numbers with room for a partner")]
    FalsePair(usize, usize),
    #[error("false count: the danger that the pairings and zones leave is not small enough")]
    FalseCount,
    #[error("the winner has neither a sequence nor too many threats to block")]
    NotWon,
    #[error("Creator already has a whole sequence, given the numbers outside the zone")]
    Lost,
    #[error("missing reply: nothing answers the move {0}")]
    MissingReply(usize),
    #[error("missing reply: nothing answers a turn that holds the numbers {0:?}")]
    MissingTurn(Vec<usize>),
    #[error("the other side finishes a sequence first")]
    Outrun,
    #[error("going through Breaker's turns takes more work than the limit allows")]
    TooMuchWork,
    #[error("false symmetry: it does not map the position to itself")]
    FalseSymmetry,
    #[error("cycle: position {0} is used before it is proved")]
    Cycle(u64),
    #[error("position {0} does not settle this one")]
    FalseReuse(u64),
}

/// Where a file fails to prove its claim, and why.
#[derive(Debug)]
pub struct Rejection {
    offset: u64,
    pub(crate) winners_moves: Vec<usize>,
    flaw: Flaw,
}

impl Rejection {
    pub(crate) fn at(offset: u64, flaw: Flaw) -> Self {
        Self { offset, winners_moves: Vec::new(), flaw }
    }
}

/// For Turnwise's page, which words a rejection in the reader's language.
#[cfg(feature = "internal")]
impl Rejection {
    /// How many bytes had been read.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// The numbers that the claimed winner takes on the way to the flaw.
    pub fn winners_moves(&self) -> &[usize] {
        &self.winners_moves
    }

    /// What is wrong there.
    pub fn flaw(&self) -> &Flaw {
        &self.flaw
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "at byte {}", self.offset)?;
        for (place, number) in self.winners_moves.iter().enumerate() {
            write!(formatter, "{}{number}", if place == 0 { ", after the winner takes " } else { ", " })?;
        }
        write!(formatter, ": {}", self.flaw)
    }
}

impl std::error::Error for Rejection {}
