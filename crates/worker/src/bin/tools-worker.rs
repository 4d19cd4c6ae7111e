//! The worker for exports, and for the table of cases.

use js_sys::Function;
use turnwise_worker::{Engine, Tools};
use wasm_bindgen::prelude::*;

/// Called by web/worker.js.
#[wasm_bindgen]
pub fn start(post: Function, translator: Function) -> Engine {
    Engine::new(Tools, post, translator)
}

fn main() {}
