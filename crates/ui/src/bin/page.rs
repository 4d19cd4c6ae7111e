//! The first program, with only Play and Learn. It gives way to the whole one when a person wants more.

use turnwise_ui::Host;
use wasm_bindgen::prelude::*;

/// Called by web/boot.js.
#[wasm_bindgen]
pub fn start(host: Host) {
    turnwise_ui::start(host, None);
}

fn main() {}
