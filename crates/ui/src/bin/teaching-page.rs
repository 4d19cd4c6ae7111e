//! The page with every view, the teaching tools included.

use turnwise_ui::{Host, teaching_view};
use wasm_bindgen::prelude::*;

/// Called by web/boot.js.
#[wasm_bindgen]
pub fn start(host: Host) {
    turnwise_ui::start(host, Some(teaching_view));
}

fn main() {}
