//! The answers of assignments, their packages and their marks.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::assignment::{AnswerKey, Question, Refusal, SearchBudget, work_out};
use turnwise_app::jobs::teaching::TeachingJob;
use turnwise_app::jobs::{EncodedAnswer, Job};
use turnwise_app::marking::{MarkSheet, find_hand_ins};
use turnwise_core::solver::Book;

use crate::scorm_package;

struct CachedAnswerKey {
    question: Question,
    budget: SearchBudget,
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
            TeachingJob::WorkOutKeys(job) => job.encode_answer(&self.keys(&job.questions, job.budget).await),
            TeachingJob::PackScorm(job) => job.encode_answer(&scorm_package::pack(&job).await),
            TeachingJob::FindHandIns(job) => job
                .encode_answer(&job.0.iter().map(|file| find_hand_ins(&file.source, &file.bytes)).collect()),
            TeachingJob::MarkHandIns(job) => {
                let questions: Vec<Question> = job.assignment.questions().cloned().collect();
                let keys = self.keys(&questions, SearchBudget::ToMark).await;
                job.encode_answer(&MarkSheet::mark(&job.assignment, keys, &job.inbox))
            }
        }
    }

    async fn keys(&self, questions: &[Question], budget: SearchBudget) -> Vec<Result<AnswerKey, Refusal>> {
        let mut keys = Vec::new();
        for question in questions {
            keys.push(self.key(question, budget).await);
        }
        keys
    }

    async fn key(&self, question: &Question, budget: SearchBudget) -> Result<AnswerKey, Refusal> {
        let is_the_same = |cached: &&CachedAnswerKey| cached.question == *question && cached.budget == budget;
        if let Some(cached) = self.cached.borrow().iter().find(is_the_same) {
            return cached.key.clone();
        }
        let book = self.book.borrow().clone();
        let key = work_out(question, budget, book).await;
        self.cached.borrow_mut().push(CachedAnswerKey {
            question: question.clone(),
            budget,
            key: key.clone(),
        });
        key
    }
}
