//! The Turnwise page.

mod board;
mod browser;
mod cards;
mod cases;
mod learn;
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
    let root = host.root();
    browser::connect(host);
    yew::Renderer::<shell::Shell>::with_root(root).render();
}

fn main() {}
