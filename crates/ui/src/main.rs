//! The Turnwise page.

mod browser;
mod cards;
mod cases;
mod figures;
mod forms;
mod learn;
mod navigation;
mod places;
mod play;
mod share;
mod shell;
mod single_file;
mod storage;
mod triangle;
mod widgets;
mod work;
mod worker;

use wasm_bindgen::prelude::*;

use crate::browser::Host;

/// Called by web/boot.js.
#[wasm_bindgen]
pub fn start(host: Host) {
    let root = host.root();
    browser::connect(host);
    widgets::unfold_for_printing();
    yew::Renderer::<shell::Shell>::with_root(root).render();
}

fn main() {}
