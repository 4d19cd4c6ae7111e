//! Research on an empty board: solving it afresh, its strategy and its proof.

use serde::{Deserialize, Serialize};
use turnwise_core::coach::{Strategy, VariantAnswer};
use turnwise_core::sequence::{Game, GameResult, Rules};

use super::{Download, EncodedJob, JobGroup, group};
use crate::in_words::report::Report;
use crate::in_words::strategy::Outline;

group! {
    /// None of these uses a stored result.
    ProofJob {
        SolveAfresh => Option<GameResult>,
        FindStrategy => (Option<Strategy>, Outline),
        FindResult => Option<GameResult>,
        AnswerInVariant => Option<VariantAnswer>,
        WriteProof => Download,
        CheckProofOf => Report,
        CheckProofFile => Report,
    }
}

impl ProofJob {
    fn encode_for_worker(self) -> EncodedJob {
        EncodedJob::new(JobGroup::Proofs, &self)
    }
}

/// Finds who wins. The search has no time limit, so the page must cancel it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveAfresh(pub Rules);

/// The winner's strategy, to follow and to read. If it is too long there is none, and the outline says so.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindStrategy(pub Rules);

/// Like [`SolveAfresh`], but it gives up after a few seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindResult(pub Rules);

/// The best turn for the side to move, unless that cannot be proved in a few seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnswerInVariant(pub Game);

/// A proof file, unless it is too much for the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WriteProof(pub Rules);

/// Writes the board's proof, and gives the checker's verdict on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckProofOf(pub Rules);

/// The checker's verdict on a person's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckProofFile(#[serde(with = "serde_bytes")] pub Vec<u8>);
