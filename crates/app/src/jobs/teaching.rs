//! What assignments ask for.

use serde::{Deserialize, Serialize};
use turnwise_core::solver::BOOK_K;

use super::{Download, Envelope, Group, group};
use crate::assignment::{Budget, Key, Question, Refusal};

group! {
    /// No other view waits for these.
    TeachingJob {
        WorkOutKeys => Vec<Result<Key, Refusal>>,
        PackScorm => Download,
    }
}

impl TeachingJob {
    fn seal(self) -> Envelope {
        Envelope { needs_book: self.needs_book(), ..Envelope::new(Group::Teaching, &self) }
    }

    fn needs_book(&self) -> bool {
        let Self::WorkOutKeys(job) = self else { return false };
        job.questions.iter().filter_map(Question::game).any(|game| game.rules().k() == BOOK_K)
    }
}

/// The keys come in the order of the questions. The worker remembers them, so asking again costs nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkOutKeys {
    pub questions: Vec<Question>,
    pub budget: Budget,
}

/// Zips a page for a course site.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackScorm {
    pub title: String,
    /// The single file, with the assignment built in.
    pub page: String,
}
