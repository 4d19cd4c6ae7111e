//! Whose work on an assignment this tab shows. It outlasts a reload, but a later visit must ask again.

use gloo_events::EventListener;
use serde::{Deserialize, Serialize};
use turnwise_app::assignment::WorkId;
use yew::prelude::*;

use crate::{browser, view_memory};

const KEY: &str = "student";
const DEPARTURE_KEY: &str = "student-left";
/// A host page that is reloaded asks for its frame again within this time.
const LONGEST_RELOAD_MS: u64 = 10_000;

/// How things stood when the tab last left an assignment's page.
#[derive(Clone, Serialize, Deserialize)]
struct Departure {
    at: u64,
    history_length: Option<u32>,
}

/// The student who is working on the assignment with this id.
pub fn get(assignment: u32) -> Option<WorkId> {
    view_memory::recall_for_tab(&format!("{KEY}:{assignment}")).flatten()
}

pub fn set(assignment: u32, work: Option<WorkId>) {
    view_memory::remember_for_tab(&format!("{KEY}:{assignment}"), work);
}

/// Begins a visit. Unless it is a reload, nobody is working until they say so.
pub fn arrive(assignment: u32) {
    set(assignment, get(assignment).filter(|_| is_reload(assignment)));
}

fn is_reload(assignment: u32) -> bool {
    // Chromium tells a frame the same whether its host was reloaded or opened.
    let kind = browser::kind_of_load().filter(|kind| kind != "navigate" || !browser::is_framed());
    kind.map_or_else(|| is_back_at_once(assignment), |kind| kind == "reload")
}

/// Whether the page was left a moment ago, and the tab has been to no other since.
fn is_back_at_once(assignment: u32) -> bool {
    view_memory::recall_for_tab(&format!("{DEPARTURE_KEY}:{assignment}")).is_some_and(|left: Departure| {
        browser::load_began_at().abs_diff(left.at) < LONGEST_RELOAD_MS
            && left.history_length == browser::history_length()
    })
}

/// Notes when the page is left. One that the browser keeps for Back does not load again, so it must ask at once.
#[hook]
pub fn use_departure(assignment: u32) {
    let redraw = use_force_update();
    use_effect_with(assignment, move |&assignment| {
        let listener = EventListener::new(&browser::window(), "pagehide", move |event| {
            let departure = Departure { at: browser::now(), history_length: browser::history_length() };
            view_memory::remember_for_tab(&format!("{DEPARTURE_KEY}:{assignment}"), departure);
            if browser::is_kept_for_back(event) {
                set(assignment, None);
                redraw.force_update();
            }
        });
        move || drop(listener)
    });
}
