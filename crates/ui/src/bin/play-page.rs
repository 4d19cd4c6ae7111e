//! The program with only Play and Challenges. It gives way to a larger one when a person wants more.

use turnwise_ui::{Host, Program};
use wasm_bindgen::prelude::*;

/// Called by web/boot.js.
#[wasm_bindgen]
pub fn start(host: Host) {
    turnwise_ui::start(host, Program::PLAY);
}

fn main() {}
