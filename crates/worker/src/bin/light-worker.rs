//! The worker for positions on small boards.

use js_sys::Function;
use turnwise_worker::{LightSearch, WorkerRuntime};
use wasm_bindgen::prelude::*;

/// Called by web/worker.js.
#[wasm_bindgen]
pub fn start(post: Function, translator: Function) -> WorkerRuntime {
    WorkerRuntime::new(LightSearch::default(), post, translator)
}

fn main() {}
