//! The worker for assignments.

use js_sys::Function;
use turnwise_worker::{Engine, Teaching};
use wasm_bindgen::prelude::*;

/// Called by web/worker.js.
#[wasm_bindgen]
pub fn start(post: Function, translator: Function) -> Engine {
    Engine::new(Teaching::default(), post, translator)
}

fn main() {}
