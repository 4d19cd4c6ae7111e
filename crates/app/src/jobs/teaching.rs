//! The jobs for setting, packaging and marking assignments.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use turnwise_core::solver::BOOK_K;

use super::{Download, EncodedJob, JobGroup, group};
use crate::assignment::{
    Answer, AnswerKey, Assignment, MadeVersions, Question, Ranges, Refusal, Scoring, SearchBudget,
};
use crate::explaining::{Asked, CommonMistakes, Reason, WrongAnswers};
use crate::in_words::steps::Step;
use crate::marking::{ClassListError, ClassListFile, Found, Inbox, MarkSheet, NoKey};

group! {
    /// These jobs have a worker of their own, so that no other view waits for their code.
    TeachingJob {
        WorkOutKeys => Vec<Result<AnswerKey, Refusal>>,
        CheckQuestions => Vec<Result<AnswerKey, Refusal>>,
        MakeVersions => Option<MadeVersions>,
        ExplainAnswer => Option<Reason>,
        SolveExercise => Vec<Step>,
        FindMistakes => CommonMistakes,
        PackScorm => Download,
        FindHandIns => FoundInFiles,
        ReadClassList => Result<FoundInFiles, ClassListError>,
        MarkHandIns => Result<Rc<MarkSheet>, NoKey>,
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
            Self::CheckQuestions(job) => job.questions.iter().any(is_in_book),
            Self::MakeVersions(job) => is_in_book(&job.question),
            Self::ExplainAnswer(ExplainAnswer { asked, .. }) | Self::SolveExercise(SolveExercise(asked)) => {
                is_in_book(&asked.question)
            }
            Self::FindMistakes(job) => job.0.assignment.questions().any(is_in_book),
            Self::MarkHandIns(job) => job.assignment.questions().any(is_in_book),
            Self::PackScorm(_) | Self::FindHandIns(_) | Self::ReadClassList(_) => false,
        }
    }
}

/// The keys come in the order of the questions. The worker remembers them, so asking again costs nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkOutKeys {
    pub questions: Vec<Question>,
    pub budget: SearchBudget,
}

/// Like [`WorkOutKeys`], for questions that a teacher wants to set. A trivial one is refused too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckQuestions {
    pub questions: Vec<Question>,
    pub scoring: Scoring,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakeVersions {
    pub question: Question,
    pub ranges: Option<Ranges>,
}

/// Finds why a wrong answer is wrong, or why a move wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainAnswer {
    pub asked: Asked,
    pub answer: Answer,
    pub may_tell_answer: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolveExercise(pub Asked);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindMistakes(pub WrongAnswers);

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
    /// A file's path, or nothing for a paste.
    pub source: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FoundInFiles {
    pub found: Found,
    pub class_list: Option<ClassListFile>,
}

/// Finds the hand-ins in some files, and the class list if one of them is evidently that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindHandIns(pub Vec<ReceivedFile>);

/// Reads a file as the class list, along with any hand-ins in its rows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadClassList(pub ReceivedFile);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkHandIns {
    pub assignment: Assignment,
    pub inbox: Rc<Inbox>,
}
