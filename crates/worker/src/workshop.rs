//! Hands each job to its group, which keeps what later jobs can reuse.

use turnwise_app::jobs::cards::CardJob;
use turnwise_app::jobs::proofs::ProofJob;
use turnwise_app::jobs::search::SearchJob;
use turnwise_app::jobs::tools::ToolJob;
use turnwise_app::jobs::{EncodedAnswer, Group, decode};

use crate::card_jobs::CardJobs;
use crate::reporter::Reporter;
use crate::search_jobs::SearchJobs;
use crate::{proof_jobs, tool_jobs};

pub enum AnyJob {
    Search(SearchJob),
    Proofs(ProofJob),
    Cards(CardJob),
    Tools(ToolJob),
}

impl AnyJob {
    pub fn decode(group: Group, bytes: &[u8]) -> Option<Self> {
        match group {
            Group::Search => decode(bytes).map(Self::Search),
            Group::Proofs => decode(bytes).map(Self::Proofs),
            Group::Cards => decode(bytes).map(Self::Cards),
            Group::Tools => decode(bytes).map(Self::Tools),
        }
    }

    /// Jobs that someone is waiting for run before the rest, and nothing slows the computer's move.
    pub fn urgency(&self) -> u8 {
        match self {
            Self::Search(SearchJob::ChooseMove(_)) => 2,
            Self::Search(SearchJob::ExplainMove(_)) => 1,
            _ => 0,
        }
    }
}

#[derive(Default)]
pub struct Workshop {
    pub search: SearchJobs,
    cards: CardJobs,
}

impl Workshop {
    pub async fn run(&self, job: AnyJob, reporter: Reporter<'_>) -> EncodedAnswer {
        match job {
            AnyJob::Search(job) => self.search.run(job, reporter).await,
            AnyJob::Proofs(job) => proof_jobs::run(job, reporter).await,
            AnyJob::Cards(job) => self.cards.run(job, reporter).await,
            AnyJob::Tools(job) => tool_jobs::run(job, reporter).await,
        }
    }
}
