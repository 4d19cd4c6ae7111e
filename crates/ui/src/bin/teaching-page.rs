//! The page with every view, the teaching tools included.

use turnwise_ui::{Host, TEACHING_TOOLS};
use wasm_bindgen::prelude::*;

/// Called by web/boot.js.
#[wasm_bindgen]
pub fn start(host: Host) {
    turnwise_ui::start(host, Some(TEACHING_TOOLS));
}

fn main() {}
