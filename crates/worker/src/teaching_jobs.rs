//! The answers of assignments, their packages and their marks.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::assignment::{AnswerKey, Question, Refusal, SearchBudget, work_out};
use turnwise_app::jobs::teaching::{FoundInFiles, ReceivedFile, TeachingJob};
use turnwise_app::jobs::{EncodedAnswer, Job};
use turnwise_app::marking::{MarkSheet, find_hand_ins, is_evidently_class_list, read_class_list};
use turnwise_core::solver::Book;
use turnwise_core::task::pause;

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
            TeachingJob::FindHandIns(job) => job.encode_answer(&search(&job.0).await),
            TeachingJob::ReadClassList(job) => {
                let read = read_class_list(&job.0.source, &job.0.bytes).await;
                job.encode_answer(&read.map(|(file, found)| FoundInFiles { found, class_list: Some(file) }))
            }
            TeachingJob::MarkHandIns(job) => {
                let questions: Vec<Question> = job.assignment.questions().cloned().collect();
                let keys = self.keys(&questions, SearchBudget::ToMark).await;
                job.encode_answer(&MarkSheet::mark(&job.assignment, keys, &job.inbox).map(Rc::new))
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
