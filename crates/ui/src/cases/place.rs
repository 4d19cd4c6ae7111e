//! Remembers where a person was in the grids of each range.

use turnwise_core::Rules;
use turnwise_core::cases::CaseRange;
use web_sys::Element;
use yew::prelude::*;

use super::cells::cell_of;
use crate::view_memory;
use crate::widgets::move_tab_stop;

#[derive(Clone, Copy, Default)]
struct ScrollPosition {
    left: i32,
    tab_stop: Option<Rules>,
}

/// Restores the scroll position and tab stop of the grids, once they are filled and so have their full width. The
/// returned callback records the scroll position, and the new tab stop if it is given one.
#[hook]
pub fn use_place(grids: &NodeRef, range: &CaseRange, are_filled: bool) -> Callback<Option<Rules>> {
    let key = format!("{range:?}");
    use_effect_with(are_filled.then(|| key.clone()), {
        let grids = grids.clone();
        move |key| {
            if let Some(key) = key {
                go_back(&grids, key);
            }
        }
    });
    let grids = grids.clone();
    Callback::from(move |tab_stop| note(&grids, &key, tab_stop))
}

fn go_back(grids: &NodeRef, key: &str) {
    let Some(place) = view_memory::recall::<ScrollPosition>(key) else { return };
    let Some(scroller) = grids.cast::<Element>() else { return };
    scroller.set_scroll_left(place.left);
    if let Some(cell) = place.tab_stop.and_then(|rules| cell_of(grids, rules)) {
        move_tab_stop(grids, &cell);
    }
}

fn note(grids: &NodeRef, key: &str, tab_stop: Option<Rules>) {
    let Some(scroller) = grids.cast::<Element>() else { return };
    let old = view_memory::recall::<ScrollPosition>(key).unwrap_or_default();
    view_memory::remember(
        key,
        ScrollPosition { left: scroller.scroll_left(), tab_stop: tab_stop.or(old.tab_stop) },
    );
}
