//! Tells what a person asked for from what happens by itself, such as a page loading. Only the first may move the page.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions};

use crate::browser;

/// A press has had its effect within this time.
const RECENT_MS: u64 = 5000;

thread_local! {
    static COUNT: Cell<usize> = const { Cell::new(0) };
    static LAST_AT: Cell<u64> = const { Cell::new(0) };
}

/// Counts the presses in this page, for as long as it is open. The browser's own record of activity would also count
/// those in a host page.
pub fn start_counting() {
    for event in ["click", "keydown", "change", "drop"] {
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&browser::window(), event, options, |_| {
            COUNT.set(COUNT.get() + 1);
            LAST_AT.set(browser::now());
        })
        .forget();
    }
}

pub fn count() -> usize {
    COUNT.get()
}

pub fn was_just_pressed() -> bool {
    count() > 0 && browser::now() < LAST_AT.get() + RECENT_MS
}
