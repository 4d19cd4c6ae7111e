//! The worker for exports, and for the table of cases.

use js_sys::Function;
use turnwise_worker::{Tools, WorkerRuntime};
use wasm_bindgen::prelude::*;

/// Called by web/worker.js.
#[wasm_bindgen]
pub fn start(post: Function, translator: Function) -> WorkerRuntime {
    WorkerRuntime::new(Tools, post, translator)
}

fn main() {}
