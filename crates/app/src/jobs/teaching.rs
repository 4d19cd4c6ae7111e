//! The jobs for setting, packaging and marking assignments.

use serde::{Deserialize, Serialize};
use turnwise_core::solver::BOOK_K;

use super::{Download, EncodedJob, JobGroup, group};
use crate::assignment::{AnswerKey, Assignment, Question, Refusal, SearchBudget};
use crate::marking::{FileRefusal, Inbox, MarkSheet, NoKey, ReceivedCode};

group! {
    /// These jobs have a worker of their own, so that no other view waits for their code.
    TeachingJob {
        WorkOutKeys => Vec<Result<AnswerKey, Refusal>>,
        PackScorm => Download,
        FindHandIns => Vec<FoundInFile>,
        MarkHandIns => Result<MarkSheet, NoKey>,
    }
}

impl TeachingJob {
    fn encode_for_worker(self) -> EncodedJob {
        EncodedJob { needs_book: self.needs_book(), ..EncodedJob::new(JobGroup::Teaching, &self) }
    }

    fn needs_book(&self) -> bool {
        let is_in_book = |question: &Question| question.game().is_some_and(|game| game.rules().k() == BOOK_K);
        match self {
            Self::WorkOutKeys(job) => job.questions.iter().any(is_in_book),
            Self::MarkHandIns(job) => job.assignment.questions().any(is_in_book),
            Self::PackScorm(_) | Self::FindHandIns(_) => false,
        }
    }
}

/// The keys come in the order of the questions. The worker remembers them, so asking again costs nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkOutKeys {
    pub questions: Vec<Question>,
    pub budget: SearchBudget,
}

/// Zips a page for a course site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackScorm {
    pub title: String,
    /// See [`Assignment::name_in_gradebooks`].
    pub identifier: String,
    /// Turnwise as a single HTML file, with the assignment built in.
    pub page: String,
}

/// A file or a paste.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReceivedFile {
    /// As in [`ReceivedCode`].
    pub source: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

pub type FoundInFile = Result<Vec<ReceivedCode>, FileRefusal>;

/// Finds the hand-ins in some files. The answer has one item for each file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindHandIns(pub Vec<ReceivedFile>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkHandIns {
    pub assignment: Assignment,
    pub inbox: Inbox,
}
