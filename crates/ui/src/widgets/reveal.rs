//! Brings into sight what a press has just opened.

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::browser;

/// Scrolls an element into view, no further than necessary. That can scroll a host page too, so call this only in
/// answer to a press.
pub fn reveal(node: &NodeRef) {
    if let Some(element) = node.cast::<Element>() {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Scrolls the returned element into view whenever it has a new `reply`. A reply that nobody asked for, such as one
/// that a reload brings back, moves nothing.
#[hook]
pub fn use_revealed<T: PartialEq + 'static>(reply: Option<T>) -> NodeRef {
    let node = use_node_ref();
    let has_pressed = use_mut_ref(|| false);
    use_effect_with((), {
        let has_pressed = has_pressed.clone();
        move |()| {
            let listeners = ["click", "keydown", "change"].map(|event| {
                let has_pressed = has_pressed.clone();
                let options = EventListenerOptions::run_in_capture_phase();
                EventListener::new_with_options(&browser::window(), event, options, move |_| {
                    _ = has_pressed.replace(true)
                })
            });
            move || drop(listeners)
        }
    });
    use_effect_with((node.clone(), reply), move |(node, reply)| {
        if reply.is_some() && *has_pressed.borrow() {
            reveal(node);
        }
    });
    node
}
