//! Keeps a grid's scroll position through changes of selection and layout, and when the person leaves and returns.

use std::cell::RefCell;
use std::rc::Rc;

use turnwise_app::page::TriangleSetup;
use web_sys::Element;
use yew::prelude::*;

use super::layout::Layout;
use super::place::{ScrollPosition, place_key};
use crate::view_memory;
use crate::widgets::{Size, TextScale, use_size, use_text_scale};

/// The width of the row numbers.
pub const GUTTER: i32 = 32;

/// The box in which a grid scrolls.
#[derive(Clone)]
pub struct Scroller {
    pub node: NodeRef,
    pub scale: TextScale,
    pub is_measured: bool,
    /// The room for entries, in the layout's units.
    view: Size,
    /// Where the person last scrolled or selected. A change of notation does not alter it, so changing back is exact.
    chosen: Rc<RefCell<Option<ScrollPosition>>>,
}

#[hook]
pub fn use_scroller() -> Scroller {
    let node = use_node_ref();
    let size = use_size(&node);
    let scale = use_text_scale(size);
    let chosen = use_mut_ref(|| None);
    let view = Size { width: scale.to_units(size.width) - GUTTER, height: scale.to_units(size.height) };
    Scroller { node, scale, is_measured: size.width > 0, view, chosen }
}

impl Scroller {
    /// Where the box should be with this triangle in it.
    pub fn place_of(&self, setup: &TriangleSetup) -> ScrollPosition {
        let layout = Layout::new(setup, self.view.width);
        let chosen = *self.chosen.borrow();
        let with_same_rows = chosen.filter(|place| place.layout.rows == setup.rows);
        match with_same_rows.or_else(|| view_memory::recall(&place_key(setup))).or(chosen) {
            Some(place) => place.carried_to(layout, self.view, setup.selected),
            None => ScrollPosition::start(layout, self.view, setup.selected),
        }
    }

    fn choose(&self, key: &str, place: ScrollPosition) {
        self.chosen.replace(Some(place));
        view_memory::remember(key, place);
    }

    /// Whether the chosen place is kept under this key, and has the selection and the rows of `place`.
    fn has_kept(&self, key: &str, place: ScrollPosition) -> bool {
        let Some(kept) = view_memory::recall::<ScrollPosition>(key) else { return false };
        let is_chosen = Some(kept) == *self.chosen.borrow();
        is_chosen && kept.selected == place.selected && kept.layout.rows == place.layout.rows
    }
}

/// Scrolls the box to `place` whenever its layout or selection changes, and gives the box's `onscroll`.
#[hook]
pub fn use_scrolling(scroller: &Scroller, place: ScrollPosition, key: String) -> Callback<Event> {
    let redraw = use_force_update();
    // Our own scrolling raises scroll events too.
    let scrolled_by_us = use_mut_ref(|| None);
    use_effect_with((place.layout, place.view, place.selected, key.clone()), {
        let scroller = scroller.clone();
        let scrolled_by_us = scrolled_by_us.clone();
        move |(.., key)| {
            let Some(element) = scroller.node.cast::<Element>().filter(|_| scroller.is_measured) else {
                return;
            };
            // Only the triangle's own box scrolls, never the page or its host.
            element.set_scroll_left(scroller.scale.to_pixels(place.left));
            element.set_scroll_top(scroller.scale.to_pixels(place.top));
            scrolled_by_us.replace(Some(scroll_of(&element)));
            if !scroller.has_kept(key, place) {
                scroller.choose(key, place);
            }
        }
    });
    let scroller = scroller.clone();
    Callback::from(move |event: Event| {
        let scroll = scroll_of(&event.target_unchecked_into());
        let is_ours = *scrolled_by_us.borrow() == Some(scroll);
        if is_ours || !scroller.is_measured {
            return;
        }
        scrolled_by_us.take();
        let [left, top] = scroll.map(|pixels| scroller.scale.to_units(pixels));
        let scrolled = ScrollPosition { left, top, ..place };
        scroller.choose(&key, scrolled);
        if scrolled.window() != place.window() {
            redraw.force_update();
        }
    })
}

fn scroll_of(element: &Element) -> [i32; 2] {
    [element.scroll_left(), element.scroll_top()]
}
