//! Stepping through a lesson with the arrow keys, or with a clicker, which sends Page Up and Page Down.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::browser;
use crate::widgets::plain_key;

#[derive(Clone, Copy)]
pub enum Direction {
    Back,
    Onward,
}

/// Calls `go` when a step key is pressed. It listens on the document, since a click on the background takes the focus
/// out of the lesson.
#[hook]
pub fn use_step_keys(is_on: bool, go: Callback<Direction>) {
    use_effect_with(is_on, move |&is_on| {
        let on_key = move |event: &Event| {
            if let Some(direction) = direction_of(event.unchecked_ref()) {
                event.prevent_default();
                go.emit(direction);
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            is_on.then(|| EventListener::new_with_options(&browser::document(), "keydown", options, on_key));
        move || drop(listener)
    });
}

/// The direction in which a key steps, or `None` if it is not a step key or another control needs it.
fn direction_of(event: &KeyboardEvent) -> Option<Direction> {
    let target: Element = event.target_dyn_into()?;
    let is_in_dialog = target.closest("dialog").is_ok_and(|dialog| dialog.is_some());
    if event.default_prevented() || is_in_dialog {
        return None;
    }
    let is_typing = matches!(target.tag_name().as_str(), "INPUT" | "TEXTAREA" | "SELECT");
    match plain_key(event)?.as_str() {
        "PageDown" => Some(Direction::Onward),
        "PageUp" => Some(Direction::Back),
        "ArrowRight" if !is_typing => Some(Direction::Onward),
        "ArrowLeft" if !is_typing => Some(Direction::Back),
        _ => None,
    }
}
