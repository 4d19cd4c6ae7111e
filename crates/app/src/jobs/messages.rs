//! What passes between the page and a worker.

use serde::{Deserialize, Serialize};

use super::{EncodedAnswer, JobGroup};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Start {
        id: u32,
        group: JobGroup,
        #[serde(with = "serde_bytes")]
        job: Vec<u8>,
    },
    Cancel {
        id: u32,
    },
    /// The opening book, sent before the first job that needs it.
    Book(#[serde(with = "serde_bytes")] Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    /// The worker is busy, and alive.
    Heartbeat,
    News {
        id: u32,
        news: News,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    Progress(JobProgress),
    /// As much of the answer as is known so far.
    Partial(EncodedAnswer),
    Done(EncodedAnswer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JobProgress {
    pub done: usize,
    pub total: usize,
}
