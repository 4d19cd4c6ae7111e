//! Scrolls and moves the focus when a game changes.

use web_sys::Element;
use yew::prelude::*;

use crate::browser;
use crate::widgets::reveal;

/// Scrolls the returned element into view when `has_something_to_say` becomes true, except on the first render.
#[hook]
pub fn use_revealed(has_something_to_say: bool) -> NodeRef {
    let node = use_node_ref();
    let is_first_sight = use_mut_ref(|| true).replace(false);
    use_effect_with((node.clone(), has_something_to_say), move |(node, has_something_to_say)| {
        if *has_something_to_say && !is_first_sight {
            reveal(node);
        }
    });
    node
}

/// Gives the board the focus when `replaced` changes. "New game", "Retry from there" and "Play this line" replace the
/// game and disappear once pressed, so the focus would otherwise be lost.
#[hook]
pub fn use_focus_after_replacement<T>(view: &NodeRef, replaced: T)
where
    T: PartialEq + 'static,
{
    let view = view.clone();
    let is_first_sight = use_mut_ref(|| true).replace(false);
    use_effect_with(replaced, move |_| {
        if !is_first_sight && let Some(view) = view.cast::<Element>() {
            browser::take_idle_focus(view.query_selector(".number[tabindex='0']").ok().flatten());
        }
    });
}
