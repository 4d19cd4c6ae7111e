//! Whether the worker can take jobs, and why not.

/// What a job that has no answer yet is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WorkerStatus {
    /// The worker, or its opening book, is on its way.
    #[default]
    Loading,
    Ready,
    /// Nothing will happen until it is started again.
    Down,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Health {
    pub is_ready: bool,
    /// Why restarting the worker has not helped.
    pub failure: Option<String>,
    /// Why the computer is playing without its book.
    pub missing_book: Option<String>,
}

impl Health {
    pub fn status(&self) -> WorkerStatus {
        match (&self.failure, self.is_ready) {
            (Some(_), _) => WorkerStatus::Down,
            (None, true) => WorkerStatus::Ready,
            (None, false) => WorkerStatus::Loading,
        }
    }
}
