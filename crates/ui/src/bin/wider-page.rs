//! The program with every view but those of assignments, and with Share.

use turnwise_ui::{Host, Program};
use wasm_bindgen::prelude::*;

/// Called by web/boot.js.
#[wasm_bindgen]
pub fn start(host: Host) {
    turnwise_ui::start(host, Program::WIDER);
}

fn main() {}
