//! The Turnwise page.

mod board;
mod browser;
mod play;
mod share;
mod shell;
mod triangle;
mod widgets;
mod worker;

use wasm_bindgen::prelude::*;

use crate::browser::Host;

/// Called by web/boot.js.
#[wasm_bindgen]
pub fn start(host: Host) {
    browser::report_panics(host.clone());
    yew::Renderer::<shell::Shell>::with_root_and_props(host.root(), shell::Props { host }).render();
}

fn main() {}
