//! The worker for the red card games.

use js_sys::Function;
use turnwise_worker::{Cards, WorkerRuntime};
use wasm_bindgen::prelude::*;

/// Called by web/worker.js.
#[wasm_bindgen]
pub fn start(post: Function, translator: Function) -> WorkerRuntime {
    WorkerRuntime::new(Cards::default(), post, translator)
}

fn main() {}
