//! The page's side of the Web Worker.

mod connection;
mod health;
mod hook;

pub use self::connection::WorkerLink;
pub use self::health::{Health, WorkerStatus};
pub use self::hook::{JobState, use_job, use_order};
