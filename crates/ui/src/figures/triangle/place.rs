//! Where a triangle is scrolled to, and how that carries over to another layout or selection.

use turnwise_app::page::TriangleSetup;
use turnwise_app::triangle::Window;
use turnwise_core::cards::Deck;

use super::layout::Layout;
use crate::widgets::Size;

/// The key under which a scroll position is remembered. All endings and notations of a triangle share it.
pub fn place_key(setup: &TriangleSetup) -> String {
    format!("{} {}", setup.rules, setup.rows)
}

/// A triangle's scroll position and selection. All lengths are in the layout's units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScrollPosition {
    pub layout: Layout,
    /// The room in which the entries are seen.
    pub view: Size,
    pub left: i32,
    pub top: i32,
    pub selected: Option<Deck>,
}

impl ScrollPosition {
    /// The top of the triangle, or its selected entry.
    pub fn start(layout: Layout, view: Size, selected: Option<Deck>) -> Self {
        Self { layout, view, left: (layout.width - view.width) / 2, top: 0, selected }.showing_selection()
    }

    /// This place in another layout. The same entries stay in view, and so does the selection if it is new or was in
    /// view.
    pub fn carried_to(self, layout: Layout, view: Size, selected: Option<Deck>) -> Self {
        let mut place = Self { layout, view, selected, ..self };
        if layout != self.layout {
            let lost_rows = layout.rows < self.layout.rows;
            let off_centre =
                if lost_rows { 0 } else { self.left - (self.layout.width - self.view.width) / 2 };
            place.left =
                (layout.width - view.width) / 2 + off_centre * layout.half_pitch / self.layout.half_pitch;
            place.top = self.top * layout.row_height / self.layout.row_height;
        }
        let follows_selection = selected != self.selected || (layout != self.layout && self.sees_selection());
        if follows_selection { place.showing_selection() } else { place.inside() }
    }

    /// The entries to draw.
    pub fn window(self) -> Window {
        self.layout.window(self.left, self.top, self.view)
    }

    fn sees_selection(&self) -> bool {
        self.selected.is_some_and(|deck| {
            (0..self.view.width).contains(&(self.layout.x(deck) - self.left))
                && (0..self.view.height).contains(&(self.layout.y(deck.n) - self.top))
        })
    }

    fn showing_selection(mut self) -> Self {
        if let Some(deck) = self.selected {
            let Self { layout, view, .. } = self;
            self.left = scroll_to_see(layout.x(deck), self.left, view.width, 2 * layout.half_pitch);
            self.top = scroll_to_see(layout.y(deck.n), self.top, view.height, layout.row_height * 3 / 2);
        }
        self.inside()
    }

    fn inside(self) -> Self {
        let left = self.left.min(self.layout.width - self.view.width).max(0);
        let top = self.top.min(self.layout.height() - self.view.height).max(0);
        Self { left, top, ..self }
    }
}

/// The scroll offset that shows `target`. A target nearby is brought just into view, and one far away to the middle.
fn scroll_to_see(target: i32, current: i32, length: i32, margin: i32) -> i32 {
    let is_near = (current - length..current + 2 * length).contains(&target);
    let has_room = length > 2 * margin;
    if is_near && has_room {
        current.clamp(target + margin - length, target - margin)
    } else {
        target - length / 2
    }
}
