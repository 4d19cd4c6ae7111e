//! The answers of assignments, their packages and their marks.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::assignment::{
    AnswerKey, Question, Refusal, Scoring, SearchBudget, check_question, make_versions, work_out,
};
use turnwise_app::explaining::Tutor;
use turnwise_app::jobs::teaching::{FoundInFiles, ReceivedFile, TeachingJob};
use turnwise_app::jobs::{EncodedAnswer, Job};
use turnwise_app::marking::{MarkSheet, find_hand_ins, is_evidently_class_list, read_class_list};
use turnwise_core::solver::Book;
use turnwise_core::task::pause;

use crate::scorm_package;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Key(SearchBudget),
    Check(Scoring),
}

struct CachedAnswerKey {
    question: Question,
    purpose: Purpose,
    key: Result<AnswerKey, Refusal>,
}

#[derive(Default)]
pub struct TeachingJobs {
    book: RefCell<Rc<Book>>,
    cached: RefCell<Vec<CachedAnswerKey>>,
}

impl TeachingJobs {
    pub fn set_book(&self, book: Rc<Book>) {
        self.book.replace(book);
        // An answer that could not be proved without the book may be provable with it.
        self.cached.borrow_mut().retain(|cached| cached.key != Err(Refusal::NotProved));
    }

    pub async fn run(&self, job: TeachingJob) -> EncodedAnswer {
        match job {
            TeachingJob::WorkOutKeys(job) => {
                job.encode_answer(&self.keys(&job.questions, Purpose::Key(job.budget)).await)
            }
            TeachingJob::CheckQuestions(job) => {
                job.encode_answer(&self.keys(&job.questions, Purpose::Check(job.scoring)).await)
            }
            TeachingJob::MakeVersions(job) => {
                let book = self.book.borrow().clone();
                job.encode_answer(&make_versions(&job.question, job.ranges, book).await)
            }
            TeachingJob::ExplainAnswer(job) => {
                job.encode_answer(&self.tutor().reason(&job.asked, &job.answer, job.may_tell_answer).await)
            }
            TeachingJob::SolveExercise(job) => job.encode_answer(&self.tutor().solution(&job.0).await),
            TeachingJob::FindMistakes(job) => job.encode_answer(&self.tutor().common_mistakes(&job.0).await),
            TeachingJob::PackScorm(job) => job.encode_answer(&scorm_package::pack(&job).await),
            TeachingJob::FindHandIns(job) => job.encode_answer(&search(&job.0).await),
            TeachingJob::ReadClassList(job) => {
                let read = read_class_list(&job.0.source, &job.0.bytes).await;
                job.encode_answer(&read.map(|(file, found)| FoundInFiles { found, class_list: Some(file) }))
            }
            TeachingJob::MarkHandIns(job) => {
                let questions: Vec<Question> = job.assignment.all_questions().collect();
                let keys = self.keys(&questions, Purpose::Key(SearchBudget::ToMark)).await;
                job.encode_answer(&MarkSheet::mark(&job.assignment, keys, &job.inbox).map(Rc::new))
            }
        }
    }

    fn tutor(&self) -> Tutor {
        Tutor::new(self.book.borrow().clone())
    }

    async fn keys(&self, questions: &[Question], purpose: Purpose) -> Vec<Result<AnswerKey, Refusal>> {
        let mut keys = Vec::new();
        for question in questions {
            keys.push(self.key(question, purpose).await);
            pause().await;
        }
        keys
    }

    async fn key(&self, question: &Question, purpose: Purpose) -> Result<AnswerKey, Refusal> {
        let is_the_same =
            |cached: &&CachedAnswerKey| cached.question == *question && cached.purpose == purpose;
        if let Some(cached) = self.cached.borrow().iter().find(is_the_same) {
            return cached.key.clone();
        }
        let book = self.book.borrow().clone();
        let key = match purpose {
            Purpose::Key(budget) => work_out(question, budget, book).await,
            Purpose::Check(scoring) => check_question(question, scoring, book).await,
        };
        self.cached.borrow_mut().push(CachedAnswerKey {
            question: question.clone(),
            purpose,
            key: key.clone(),
        });
        key
    }
}

async fn search(files: &[ReceivedFile]) -> FoundInFiles {
    let mut all = FoundInFiles::default();
    for ReceivedFile { source, bytes } in files {
        // What lies in a folder is some student's, whatever it looks like.
        let may_be_the_list = all.class_list.is_none() && !source.contains('/');
        let list = if may_be_the_list { read_class_list(source, bytes).await.ok() } else { None };
        match list.filter(|(file, found)| is_evidently_class_list(file, found)) {
            Some((file, found)) => {
                all.class_list = Some(file);
                all.found.extend(found);
            }
            None => all.found.extend(find_hand_ins(source, bytes).await),
        }
        pause().await;
    }
    all
}
