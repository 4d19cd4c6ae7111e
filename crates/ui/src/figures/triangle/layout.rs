//! Where each entry stands, in pixels, and which entries can be seen.

use turnwise_app::catalogue::{LONGEST_NUMBER, join};
use turnwise_app::page::TriangleSetup;
use turnwise_app::triangle::{Notation, Window};
use turnwise_core::CardRules;
use turnwise_core::cards::{Deck, digits_in_row};

use crate::widgets::Size;

const MARGIN: i32 = 4;
/// The room above the first row, for its label.
const HEADROOM: i32 = 14;
/// A triangle this small is always drawn whole, so that it can be searched and read aloud.
const ROWS_DRAWN_WHOLE: usize = 12;
/// With less room than this, as on a phone, a triangle that must scroll is also set in small print.
const NARROW_ROOM: i32 = 480;
/// An entry stays wide enough to be tapped, and is not stretched across a wide screen.
const LEAST_HALF_PITCH: i32 = 13;
const MOST_STRETCHED_HALF_PITCH: i32 = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub rows: usize,
    /// Half the distance between neighbours.
    pub half_pitch: i32,
    pub row_height: i32,
    pub width: i32,
    pub small_print: bool,
}

impl Layout {
    pub fn new(setup: &TriangleSetup, room: i32) -> Self {
        let characters = longest_number(setup.show, setup.rows);
        // Three half pitches: the one that fills the room, and the least for each size of type.
        let fitting = (room - 2 * MARGIN) / setup.rows as i32 / 2;
        let roomy = (characters * 9 + 15) / 2;
        let tight = (characters * 7 + 7) / 2;
        let fits_only_when_small = (tight..roomy).contains(&fitting);
        let scrolls_on_a_phone = fitting < tight && room < NARROW_ROOM;
        let small_print = fits_only_when_small || scrolls_on_a_phone;
        let half_pitch = if small_print {
            fitting.max(tight).max(LEAST_HALF_PITCH)
        } else {
            fitting.min(MOST_STRETCHED_HALF_PITCH).max(roomy)
        };
        let row_height = match (setup.show.is_fraction(), small_print) {
            (true, false) => 48,
            (true, true) => 40,
            (false, false) => 36,
            (false, true) => 28,
        };
        let width = (2 * half_pitch * setup.rows as i32 + 2 * MARGIN).max(room);
        Self { rows: setup.rows, half_pitch, row_height, width, small_print }
    }

    pub fn height(&self) -> i32 {
        self.rows as i32 * self.row_height + HEADROOM + MARGIN
    }

    pub fn x(&self, deck: Deck) -> i32 {
        self.width / 2 + deck.half_column() * self.half_pitch
    }

    /// The middle of row n.
    pub fn y(&self, n: usize) -> i32 {
        HEADROOM + n as i32 * self.row_height - self.row_height / 2
    }

    fn whole(&self) -> Window {
        Window { rows: 1..=self.rows, half_columns: -(self.rows as i32)..=self.rows as i32 }
    }

    /// The entries in view and a margin round them. The bounds move in coarse steps, so most scrolling fetches nothing.
    pub fn window(&self, left: i32, top: i32, view: Size) -> Window {
        if self.rows <= ROWS_DRAWN_WHOLE {
            return self.whole();
        }
        let rows = self.rows as i32;
        let span = |from: i32, length: i32, unit: i32| {
            let first = from.div_euclid(2 * unit) * 2 - 1;
            let last = (from + length).div_euclid(2 * unit) * 2 + 3;
            (first, last)
        };
        let (first_row, last_row) = span(top, view.height, self.row_height);
        let (first_column, last_column) = span(left - self.width / 2, view.width, self.half_pitch);
        let [first_row, last_row] = [first_row, last_row].map(|row| row.clamp(1, rows) as usize);
        Window { rows: first_row..=last_row, half_columns: first_column..=last_column }
    }

    /// An SVG path round the entries in which no draw is possible. It steps along the edges of their cells.
    pub fn outline(&self, rules: &CardRules, window: &Window) -> String {
        // The outline covers blocks of this many rows, so that scrolling seldom changes it. A whole one is slow to
        // paint.
        const STRETCH: usize = 32;
        let first_row = (window.rows.start() / STRETCH * STRETCH).max(1);
        let last_row = window.rows.end().next_multiple_of(STRETCH).min(self.rows);
        let half_row = self.row_height / 2;
        let mut down_the_left = Vec::new();
        let mut up_the_right = Vec::new();
        for n in first_row..=last_row {
            let first = Deck { n, m: rules.most_reds_in_a_draw(n) + 1 };
            if first.m <= n {
                let left = self.x(first) - self.half_pitch;
                let right = self.x(Deck { n, m: n }) + self.half_pitch;
                let top = self.y(n) - half_row;
                let bottom = self.y(n) + half_row;
                down_the_left.push(format!("{left} {top}V{bottom}"));
                up_the_right.push(format!("{right} {bottom}V{top}"));
            }
        }
        if down_the_left.is_empty() {
            return String::new();
        }
        format!("M{}Z", join(down_the_left.iter().chain(up_the_right.iter().rev()), "L"))
    }
}

/// The most characters in a number, down to this row.
pub fn longest_number(show: Notation, last_row: usize) -> i32 {
    match show {
        Notation::Decimals => Notation::DECIMAL_LENGTH as i32,
        _ => digits_in_row(last_row).min(LONGEST_NUMBER) as i32,
    }
}

#[cfg(test)]
mod tests {
    use turnwise_app::page::Keyword;

    use super::*;

    fn every_layout() -> impl Iterator<Item = Layout> {
        let setups = Notation::all().flat_map(|show| {
            [1, 10, 13, 30, 300, 1000].map(|rows| TriangleSetup { show, rows, ..TriangleSetup::default() })
        });
        setups.flat_map(|setup| [272, 360, 688, 1008].map(|room| Layout::new(&setup, room)))
    }

    #[test]
    fn entries_are_inside_the_figure_and_wide_enough_to_tap() {
        for layout in every_layout() {
            let n = layout.rows;
            assert!(layout.x(Deck { n, m: 1 }) >= layout.half_pitch, "{layout:?}");
            assert!(layout.x(Deck { n, m: n }) + layout.half_pitch <= layout.width, "{layout:?}");
            assert!(layout.y(n) + layout.row_height / 2 <= layout.height(), "{layout:?}");
            assert!(2 * layout.half_pitch >= 24 && layout.row_height >= 24, "{layout:?}");
        }
    }

    #[test]
    fn the_first_triangle_fits_a_phone_without_scrolling() {
        assert_eq!(Layout::new(&TriangleSetup::default(), 330).width, 330);
    }

    #[test]
    fn the_window_holds_every_entry_in_view_and_little_else() {
        let view = Size { width: 360, height: 500 };
        for layout in every_layout().filter(|layout| layout.rows == 300) {
            for (left, top) in
                [(layout.width / 2 - 180, 0), (layout.width / 3, layout.height() - view.height)]
            {
                let window = layout.window(left, top, view);
                let shows = |deck: &Deck| {
                    (layout.x(*deck) - left - view.width / 2).abs() < view.width / 2 + layout.half_pitch
                        && (layout.y(deck.n) - top - view.height / 2).abs()
                            < (view.height + layout.row_height) / 2
                };
                let is_drawn = |deck: &Deck| {
                    window.rows.contains(&deck.n) && window.half_columns.contains(&deck.half_column())
                };
                let decks = || (1..=layout.rows).flat_map(|n| (1..=n).map(move |m| Deck { n, m }));
                assert_eq!(decks().filter(shows).find(|deck| !is_drawn(deck)), None, "{layout:?}");
                assert!(decks().filter(is_drawn).count() <= 3 * decks().filter(shows).count(), "{layout:?}");
            }
        }
    }
}
