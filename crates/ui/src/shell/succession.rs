//! How the first program gives way to the whole one, in the same page.

use serde::{Deserialize, Serialize};
use turnwise_app::jobs::{decode, encode};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

use super::keeper::PackedWork;
use super::scroll::Heights;
use crate::browser;

/// How far the first program has got with fetching the whole one.
#[derive(PartialEq)]
pub enum Successor {
    NotAskedFor,
    Loading,
    Failed(String),
    Ready,
}

impl Successor {
    pub async fn load() -> Self {
        match JsFuture::from(browser::host().load_whole_page()).await {
            Ok(_) => Self::Ready,
            Err(error) => Self::Failed(browser::message_of(&error)),
        }
    }
}

/// What the whole program needs to go on where the first one stops. None of it passes through the browser's
/// storage or address bar, since a sandbox may deny both.
#[derive(Serialize, Deserialize)]
pub struct Succession {
    pub link: String,
    pub work: PackedWork,
    pub heights: Heights,
    pub focus: Focus,
    pub has_resumed: bool,
    pub is_sharing: bool,
}

impl Succession {
    /// What this program was started with, if it follows another.
    pub fn received() -> Option<Self> {
        decode(&browser::host().succession()?)
    }

    pub fn hand_on(&self) {
        browser::host().start_whole_page(encode(self));
    }
}

/// Which control has the focus, counted from the top. Both programs draw the same ones.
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
