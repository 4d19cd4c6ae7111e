//! The worker for assignments.

use js_sys::Function;
use turnwise_worker::{Teaching, WorkerRuntime};
use wasm_bindgen::prelude::*;

/// Called by web/worker.js.
#[wasm_bindgen]
pub fn start(post: Function, translator: Function) -> WorkerRuntime {
    WorkerRuntime::new(Teaching::default(), post, translator)
}

fn main() {}
