//! Which part of a gasket is in view. The zoom and scroll position are restored when the person leaves and returns.

use turnwise_app::page::TriangleSetup;
use turnwise_app::triangle::Viewport;
use turnwise_core::cards::Deck;
use web_sys::Element;
use yew::prelude::*;

use super::place::place_key;
use crate::view_memory;
use crate::widgets::use_size;

/// The side of a whole gasket, where there is room. The style sheet has the same limit.
pub const WHOLE_SIDE: i32 = 520;
/// Zooming stops before an entry has more pixels a side than this, which is enough for a finger.
const LARGEST_ENTRY: i32 = 48;

pub struct Zoom {
    pub view: Viewport,
    /// 0 is the whole picture, and each level doubles its side.
    pub level: u32,
    pub most_level: u32,
    pub set: Callback<u32>,
    pub on_scroll: Callback<Event>,
}

/// Where a person was in a gasket.
#[derive(Clone, Copy, PartialEq)]
struct Bookmark {
    level: u32,
    side: i32,
    scroll: [i32; 2],
    selected: Option<Deck>,
}

impl Bookmark {
    /// The matching scroll position in a picture of another size.
    fn scroll_at(self, side: i32) -> [i32; 2] {
        self.scroll.map(|length| (i64::from(length) * i64::from(side) / i64::from(self.side)) as i32)
    }
}

/// `scroller` is the box in which the picture scrolls.
#[hook]
pub fn use_zoom(scroller: &NodeRef, setup: &TriangleSetup) -> Zoom {
    let TriangleSetup { rows, selected, .. } = *setup;
    let size = use_size(scroller);
    let is_measured = size.width > 0;
    let key = place_key(setup);
    let to_restore = use_mut_ref(|| view_memory::recall::<Bookmark>(&key));
    let wanted_level = use_state_eq(|| to_restore.borrow().map_or(0, |bookmark| bookmark.level));
    let scroll = use_state_eq(|| [0, 0]);

    let whole_side = size.width.clamp(1, WHOLE_SIDE);
    let most_level = (LARGEST_ENTRY * rows as i32 / whole_side).max(1).ilog2();
    let level = most_level.min(*wanted_level);
    let side = whole_side << level;
    let width = size.width.min(side);
    let height = size.height.min(side);
    let left = scroll[0].min(side - width);
    let top = scroll[1].min(side - height);
    let view = Viewport { rows, side, left, top, width, height };

    let last_view = use_mut_ref(|| view).replace(view);
    use_effect_with((side, selected), {
        let scroller = scroller.clone();
        move |_| {
            let Some(scroller) = scroller.cast::<Element>().filter(|_| is_measured) else { return };
            let wanted = match to_restore.take() {
                Some(bookmark) if bookmark.selected == selected => Some(bookmark.scroll_at(side)),
                _ => scroll_to_follow(last_view, view, selected),
            };
            if let Some([left, top]) = wanted {
                scroller.set_scroll_left(left);
                scroller.set_scroll_top(top);
            }
        }
    });
    use_effect_with((key, Bookmark { level, side, scroll: *scroll, selected }), move |(key, bookmark)| {
        if is_measured {
            view_memory::remember(key, *bookmark);
        }
    });

    let set = Callback::from(move |level| wanted_level.set(level));
    let on_scroll = Callback::from(move |event: Event| {
        let scroller = event.target_unchecked_into::<Element>();
        scroll.set([scroller.scroll_left(), scroller.scroll_top()]);
    });
    Zoom { view, level, most_level, set, on_scroll }
}

/// The scroll that centres the selected entry, or else what was in the middle. `None` if that stays in view.
fn scroll_to_follow(last_view: Viewport, view: Viewport, selected: Option<Deck>) -> Option<[i32; 2]> {
    let before = if last_view.rows == view.rows { last_view } else { view };
    let middle = before.deck_at(before.left + before.width / 2, before.top + before.height / 2);
    let [x, y] = view.middle_of(selected.unwrap_or(middle));
    let stays_in_view = before.side == view.side && view.holds(x, y);
    if stays_in_view { None } else { Some([x - view.width / 2, y - view.height / 2]) }
}
