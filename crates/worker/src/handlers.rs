//! Which jobs each program takes, and what it keeps for later jobs to reuse.

use std::rc::Rc;

use turnwise_app::jobs::messages::News;
use turnwise_app::jobs::search::SearchJob;
use turnwise_app::jobs::{EncodedAnswer, JobGroup, decode};
use turnwise_core::solver::Book;
use turnwise_core::task::Task;

use crate::card_jobs::CardJobs;
use crate::reporter::Reporter;
use crate::search_jobs::SearchJobs;
use crate::teaching_jobs::TeachingJobs;
use crate::{proof_jobs, tool_jobs};

/// Takes a job's news to the page.
pub type NewsSender = Box<dyn Fn(News)>;

/// Jobs that someone is waiting for run before the rest, and nothing slows the computer's move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    Ordinary,
    Awaited,
    ComputersMove,
}

/// A job that has been read and is ready to run.
pub struct Accepted {
    pub urgency: Urgency,
    pub task: Task<'static, EncodedAnswer>,
}

impl Accepted {
    fn ordinary(work: impl Future<Output = EncodedAnswer> + 'static) -> Self {
        Self { urgency: Urgency::Ordinary, task: Task::new(work) }
    }
}

/// Turns the encoded jobs that one worker program supports into tasks.
pub trait JobHandler {
    /// `None` for a job that cannot be read, or that is another program's.
    fn accept(&self, group: JobGroup, job: &[u8], send_news: NewsSender) -> Option<Accepted>;

    /// Takes in the opening book. Handlers that never search ignore it.
    fn read_book(&self, _book: &[u8]) {}
}

/// A damaged book is read as an empty one, and the solver then searches for itself.
fn parse_book(bytes: &[u8]) -> Rc<Book> {
    Rc::new(str::from_utf8(bytes).ok().and_then(Book::parse).unwrap_or_default())
}

fn accept_search(jobs: Rc<SearchJobs>, job: SearchJob, send_news: NewsSender) -> Accepted {
    let urgency = match job {
        SearchJob::ChooseTurn(_) => Urgency::ComputersMove,
        SearchJob::ExplainMove(_) => Urgency::Awaited,
        _ => Urgency::Ordinary,
    };
    Accepted { urgency, task: Task::new(async move { jobs.run(job, Reporter(&send_news)).await }) }
}

/// Handles search jobs on small boards, with only the smallest search linked in.
pub struct LightSearch(Rc<SearchJobs>);

impl Default for LightSearch {
    fn default() -> Self {
        Self(Rc::new(SearchJobs::light()))
    }
}

impl JobHandler for LightSearch {
    fn accept(&self, group: JobGroup, job: &[u8], send_news: NewsSender) -> Option<Accepted> {
        if group != JobGroup::Search {
            return None;
        }
        Some(accept_search(self.0.clone(), decode(job)?, send_news))
    }

    fn read_book(&self, book: &[u8]) {
        self.0.set_book(parse_book(book));
    }
}

/// Handles search jobs on any board, and proofs.
pub struct FastSearch(Rc<SearchJobs>);

impl Default for FastSearch {
    fn default() -> Self {
        Self(Rc::new(SearchJobs::full()))
    }
}

impl JobHandler for FastSearch {
    fn accept(&self, group: JobGroup, job: &[u8], send_news: NewsSender) -> Option<Accepted> {
        match group {
            JobGroup::Search => Some(accept_search(self.0.clone(), decode(job)?, send_news)),
            JobGroup::Proofs => {
                let job = decode(job)?;
                Some(Accepted::ordinary(async move { proof_jobs::run(job, Reporter(&send_news)).await }))
            }
            JobGroup::Cards | JobGroup::Tools | JobGroup::Teaching => None,
        }
    }

    fn read_book(&self, book: &[u8]) {
        self.0.set_book(parse_book(book));
    }
}

#[derive(Default)]
pub struct Cards(Rc<CardJobs>);

impl JobHandler for Cards {
    fn accept(&self, group: JobGroup, job: &[u8], send_news: NewsSender) -> Option<Accepted> {
        if group != JobGroup::Cards {
            return None;
        }
        let job = decode(job)?;
        let jobs = self.0.clone();
        Some(Accepted::ordinary(async move { jobs.run(job, Reporter(&send_news)).await }))
    }
}

/// Handles exports, the table of cases, QR codes and the laboratory's jobs.
pub struct Tools;

impl JobHandler for Tools {
    fn accept(&self, group: JobGroup, job: &[u8], send_news: NewsSender) -> Option<Accepted> {
        if group != JobGroup::Tools {
            return None;
        }
        let job = decode(job)?;
        Some(Accepted::ordinary(async move { tool_jobs::run(job, Reporter(&send_news)).await }))
    }
}

#[derive(Default)]
pub struct Teaching(Rc<TeachingJobs>);

impl JobHandler for Teaching {
    fn accept(&self, group: JobGroup, job: &[u8], _tell: NewsSender) -> Option<Accepted> {
        if group != JobGroup::Teaching {
            return None;
        }
        let job = decode(job)?;
        let jobs = self.0.clone();
        Some(Accepted::ordinary(async move { jobs.run(job).await }))
    }

    fn read_book(&self, book: &[u8]) {
        self.0.set_book(parse_book(book));
    }
}
