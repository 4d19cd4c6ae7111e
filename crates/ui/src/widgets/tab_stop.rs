//! A group of controls that is one tab stop.
//!
//! Every control is drawn with `tabindex="-1"`, and the stop is moved here, at once. If it were state, a Tab
//! that came before the next redraw would land on the old stop.

use web_sys::Element;
use yew::prelude::*;

fn tab_stop_in(group: &Element) -> Option<Element> {
    group.query_selector("[tabindex='0']").ok()?
}

pub fn move_tab_stop(group: &NodeRef, to: &Element) {
    if let Some(old) = group.cast().and_then(|group| tab_stop_in(&group)) {
        let _ = old.set_attribute("tabindex", "-1");
    }
    let _ = to.set_attribute("tabindex", "0");
}

/// Gives the stop to the group's first control whenever a redraw leaves it with none.
#[hook]
pub fn use_tab_stop(group: &NodeRef) {
    let node = group.clone();
    use_effect(move || {
        if let Some(group) = node.cast::<Element>()
            && tab_stop_in(&group).is_none()
            && let Ok(Some(first)) = group.query_selector("[tabindex]")
        {
            move_tab_stop(&node, &first);
        }
    });
}
