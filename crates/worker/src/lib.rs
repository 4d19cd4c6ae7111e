//! What the Web Workers do. Each program in `bin/` is an [`Engine`] with one [`Workshop`], and links no other.
//! web/worker.js hands it messages, and runs it a slice at a time between them.

mod card_jobs;
mod engine;
mod laboratory_jobs;
mod proof_jobs;
mod queue;
mod reporter;
mod scorm_package;
mod search_jobs;
mod teaching_jobs;
mod tool_jobs;
mod workshop;

pub use self::engine::Engine;
pub use self::workshop::{Cards, FastSearch, LightSearch, Teaching, Tools, Workshop};
