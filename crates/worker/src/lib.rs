//! What the Web Workers do. Each program in `bin/` is a [`WorkerRuntime`] with one [`JobHandler`], and links no other.
//! web/worker.js hands it messages, and runs it a slice at a time between them.

mod card_jobs;
mod handlers;
mod laboratory_jobs;
mod proof_jobs;
mod queue;
mod reporter;
mod runtime;
mod scorm_package;
mod search_jobs;
mod teaching_jobs;
mod tool_jobs;

pub use self::handlers::{Cards, FastSearch, JobHandler, LightSearch, Teaching, Tools};
pub use self::runtime::WorkerRuntime;
