//! The worker for positions on any board, for proofs, and for the variants.

use js_sys::Function;
use turnwise_worker::{Engine, FastSearch};
use wasm_bindgen::prelude::*;

/// Called by web/worker.js.
#[wasm_bindgen]
pub fn start(post: Function, translator: Function) -> Engine {
    Engine::new(FastSearch::default(), post, translator)
}

fn main() {}
