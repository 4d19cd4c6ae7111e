//! Brings into sight what a press has just opened.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::presses;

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
    let presses_before = *use_state(presses::count);
    use_effect_with((node.clone(), reply), move |(node, reply)| {
        if reply.is_some() && presses::count() > presses_before {
            reveal(node);
        }
    });
    node
}
