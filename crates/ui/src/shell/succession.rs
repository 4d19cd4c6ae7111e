//! How one program gives way to a larger one, in the same page.

use serde::{Deserialize, Serialize};
use turnwise_app::jobs::{decode, encode};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

use super::keeper::PackedWork;
use super::programs::Size;
use super::scroll::Heights;
use crate::browser;
use crate::places::Places;

/// How far this program has got with fetching a larger one.
#[derive(PartialEq)]
pub enum Successor {
    NotAskedFor,
    Loading,
    Failed(String),
    Ready,
}

impl Successor {
    pub async fn load(size: Size) -> Self {
        match JsFuture::from(browser::host().load_page(size.program_name())).await {
            Ok(_) => Self::Ready,
            Err(error) => Self::Failed(browser::message_of(&error)),
        }
    }
}

/// What a larger program needs to go on where this one stops. None of it passes through the browser's
/// storage or address bar, since a sandbox may deny both.
#[derive(Serialize, Deserialize)]
pub struct Succession {
    pub link: String,
    pub work: PackedWork,
    pub heights: Heights,
    pub places: Places,
    pub focus: Focus,
    pub has_resumed: bool,
    pub is_sharing: bool,
}

impl Succession {
    /// What this program was started with, if it follows another.
    pub fn received() -> Option<Self> {
        decode(&browser::host().succession()?)
    }

    pub fn hand_on(&self, size: Size) {
        browser::host().start_page(size.program_name(), encode(self));
    }
}

/// Which control has the focus, counted from the top. Every program draws the same ones.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Focus(Option<usize>);

impl Focus {
    pub fn current() -> Self {
        let active = browser::document().active_element();
        Self(controls().iter().position(|control| Some(control) == active.as_ref()))
    }

    pub fn restore(self) {
        if let Some(place) = self.0 {
            browser::take_idle_focus(controls().get(place).cloned());
        }
    }
}

fn controls() -> Vec<Element> {
    let Ok(found) = browser::host().root().query_selector_all("a, button, input, select, summary") else {
        return Vec::new();
    };
    (0..found.length()).filter_map(|place| found.get(place)).map(JsCast::unchecked_into).collect()
}
