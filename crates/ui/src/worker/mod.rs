//! The page's side of the Web Workers.

mod connection;
mod health;
mod hook;
mod pool;

pub use self::health::{Health, WorkerStatus};
pub use self::hook::{JobState, use_job, use_job_request};
pub use self::pool::Workers;
