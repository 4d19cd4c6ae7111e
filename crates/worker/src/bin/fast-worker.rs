//! The worker for positions on any board, for proofs, and for the variants.

use js_sys::Function;
use turnwise_worker::{FastSearch, WorkerRuntime};
use wasm_bindgen::prelude::*;

/// Called by web/worker.js.
#[wasm_bindgen]
pub fn start(post: Function, translator: Function) -> WorkerRuntime {
    WorkerRuntime::new(FastSearch::default(), post, translator)
}

fn main() {}
