//! Moves the focus when the control that had it has gone, or has moved.

use web_sys::Element;
use yew::prelude::*;

use crate::browser;

/// Give it a selector, and that part of `root` takes the focus once the component has been drawn again.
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

/// One of the buttons of the exercise at `place`, by the class round it.
pub fn in_row(place: usize, class: &str) -> String {
    format!(".set-row[data-place='{place}'] .{class} button")
}
