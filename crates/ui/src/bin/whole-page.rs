//! The whole program, with every view and Share.

use turnwise_ui::{Extras, Host};
use wasm_bindgen::prelude::*;

/// Called by web/boot.js.
#[wasm_bindgen]
pub fn start(host: Host) {
    turnwise_ui::start(host, Some(Extras::ALL));
}

fn main() {}
