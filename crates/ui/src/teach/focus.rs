//! Moves the focus when the control that had it has gone, or has moved.

use web_sys::Element;
use yew::prelude::*;

use crate::browser;

/// Returns a callback that takes a selector. The matching element in `root` gets the focus after the next render.
#[hook]
pub fn use_focus(root: &NodeRef) -> Callback<String> {
    let wanted = use_mut_ref(|| None::<String>);
    let redraw = use_force_update();
    use_effect({
        let (root, wanted) = (root.clone(), wanted.clone());
        move || {
            if let (Some(root), Some(selector)) = (root.cast::<Element>(), wanted.take()) {
                browser::focus(root.query_selector(&selector).ok().flatten());
            }
        }
    });
    Callback::from(move |selector| {
        wanted.replace(Some(selector));
        redraw.force_update();
    })
}

/// The selector for a button of the exercise at `place`. `class` is that of the element round the button.
pub fn in_row(place: usize, class: &str) -> String {
    format!(".set-row[data-place='{place}'] .{class} button")
}
