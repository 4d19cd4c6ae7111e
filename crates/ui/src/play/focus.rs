//! Moves the focus when a game changes.

use web_sys::Element;
use yew::prelude::*;

use crate::browser;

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
