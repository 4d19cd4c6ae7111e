//! What the page asks of a worker. A job's type names its answer's type, so a mismatch does not compile.
//! Both sides come from one build, so the bytes between them are free to change.

pub mod cards;
pub mod messages;
pub mod proofs;
pub mod search;
pub mod teaching;
pub mod tools;

use std::marker::PhantomData;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::in_words::report::File;

pub trait Job: Sized {
    type Answer: Serialize + DeserializeOwned + 'static;

    fn encode_for_worker(self) -> EncodedJob;

    fn request(self) -> JobRequest<Self::Answer> {
        JobRequest { encoded: self.encode_for_worker(), answer: PhantomData }
    }

    /// Encodes an answer to this job. It is the only way to make an [`EncodedAnswer`], so the answer has the right
    /// type.
    fn encode_answer(&self, answer: &Self::Answer) -> EncodedAnswer {
        EncodedAnswer(encode(answer))
    }
}

/// A file, or why there is none.
pub type Download = Result<File, String>;

/// Says which enum of jobs the bytes of an [`EncodedJob`] hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JobGroup {
    Search,
    Proofs,
    Cards,
    Tools,
    Teaching,
}

/// A worker's program. Each is a download of its own, and is started by the first job that needs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerProgram {
    /// The standard game on small boards, and new puzzles.
    LightSearch,
    /// Any board under any rules, and proofs.
    FastSearch,
    Cards,
    Tools,
    Teaching,
}

impl WorkerProgram {
    pub const ALL: [Self; 5] =
        [Self::LightSearch, Self::FastSearch, Self::Cards, Self::Tools, Self::Teaching];

    /// The name of its binary in crates/worker, and of its files in the site.
    pub fn name(self) -> &'static str {
        match self {
            Self::LightSearch => "light-worker",
            Self::FastSearch => "fast-worker",
            Self::Cards => "cards-worker",
            Self::Tools => "tools-worker",
            Self::Teaching => "teaching-worker",
        }
    }
}

/// A job encoded for a worker, with what the page must know to deliver it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EncodedJob {
    pub program: WorkerProgram,
    pub group: JobGroup,
    pub needs_book: bool,
    pub bytes: Rc<[u8]>,
}

impl EncodedJob {
    /// Encodes a job for the program that can do every job of its group.
    fn new(group: JobGroup, job: &impl Serialize) -> Self {
        let program = match group {
            JobGroup::Search | JobGroup::Proofs => WorkerProgram::FastSearch,
            JobGroup::Cards => WorkerProgram::Cards,
            JobGroup::Tools => WorkerProgram::Tools,
            JobGroup::Teaching => WorkerProgram::Teaching,
        };
        Self { program, group, needs_book: false, bytes: encode(job).into() }
    }
}

/// Any job whose answer is an `A`, for a widget that shows the answers of several kinds of job.
#[derive(Debug)]
pub struct JobRequest<A> {
    pub encoded: EncodedJob,
    answer: PhantomData<A>,
}

impl<A> Clone for JobRequest<A> {
    fn clone(&self) -> Self {
        Self { encoded: self.encoded.clone(), answer: PhantomData }
    }
}

impl<A> PartialEq for JobRequest<A> {
    fn eq(&self, other: &Self) -> bool {
        self.encoded == other.encoded
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EncodedAnswer(#[serde(with = "serde_bytes")] Vec<u8>);

impl EncodedAnswer {
    pub fn decode<A: DeserializeOwned>(&self) -> Option<A> {
        decode(&self.0)
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("messages are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// Declares a group's enum, which a worker must match in full, and pairs each job in it with its answer.
/// The enum needs a method `encode_for_worker`.
macro_rules! group {
    ($(#[$doc:meta])* $group:ident { $($job:ident => $answer:ty,)+ }) => {
        $(#[$doc])*
        #[derive(Debug, Serialize, Deserialize)]
        pub enum $group {
            $($job($job),)+
        }

        $(impl super::Job for $job {
            type Answer = $answer;

            fn encode_for_worker(self) -> EncodedJob {
                $group::$job(self).encode_for_worker()
            }
        })+
    };
}
use group;
