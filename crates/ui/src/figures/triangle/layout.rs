//! Where each entry stands, in pixels, and which entries can be seen.

use std::fmt::Write;

use turnwise_app::link::TriangleSetup;
use turnwise_app::triangle::{Notation, Window};
use turnwise_core::CardRules;
use turnwise_core::cards::{Deck, digits_in_row};

use turnwise_app::words::LONGEST_NUMBER;

use crate::widgets::Size;

const MARGIN: i32 = 4;
/// A triangle this small is always drawn whole, so that it can be searched and read aloud.
const ROWS_DRAWN_WHOLE: usize = 12;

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
        let fitting = (room - 2 * MARGIN) / setup.rows as i32 / 2;
        let (roomy, tight) = ((characters * 9 + 15) / 2, (characters * 7 + 7) / 2);
        let small_print = (tight..roomy).contains(&fitting) || (fitting < tight && room < 480);
        let half_pitch =
            if small_print { fitting.max(tight).max(13) } else { fitting.clamp(roomy, roomy.max(34)) };
        let row_height = if is_stacked(setup.show) { 48 } else { 36 } - if small_print { 8 } else { 0 };
        let width = (2 * half_pitch * setup.rows as i32 + 2 * MARGIN).max(room);
        Self { rows: setup.rows, half_pitch, row_height, width, small_print }
    }

    pub fn height(&self) -> i32 {
        self.rows as i32 * self.row_height + 2 * MARGIN
    }

    pub fn x(&self, deck: Deck) -> i32 {
        self.width / 2 + deck.half_column() * self.half_pitch
    }

    /// The middle of row n.
    pub fn y(&self, n: usize) -> i32 {
        MARGIN + n as i32 * self.row_height - self.row_height / 2
    }

    fn whole(&self) -> Window {
        Window { rows: 1..=self.rows, half_columns: -(self.rows as i32)..=self.rows as i32 }
    }

    /// The entries in view and a margin round them, in coarse steps so that most scrolling asks for nothing.
    pub fn window(&self, (left, top): (i32, i32), view: Size) -> Window {
        if self.rows <= ROWS_DRAWN_WHOLE {
            return self.whole();
        }
        let rows = self.rows as i32;
        let span = |from: i32, length: i32, unit: i32| {
            (from.div_euclid(2 * unit) * 2 - 1, (from + length).div_euclid(2 * unit) * 2 + 3)
        };
        let (first_row, last_row) = span(top, view.height, self.row_height);
        let (first_column, last_column) = span(left - self.width / 2, view.width, self.half_pitch);
        let [first_row, last_row] = [first_row, last_row].map(|row| row.clamp(1, rows) as usize);
        Window { rows: first_row..=last_row, half_columns: first_column..=last_column }
    }

    /// An SVG path round the entries without draws, stepping between them like brickwork.
    pub fn outline(&self, rules: &CardRules, window: &Window) -> String {
        // In long stretches, so that scrolling seldom changes it; and not whole, which is slow to paint.
        const STRETCH: usize = 32;
        let rows = (window.rows.start() / STRETCH * STRETCH).max(1)
            ..=window.rows.end().next_multiple_of(STRETCH).min(self.rows);
        let firsts: Vec<Deck> = rows
            .map(|n| Deck { n, m: rules.most_reds_in_a_draw(n) + 1 })
            .filter(|deck| deck.m <= deck.n)
            .collect();
        let half_row = self.row_height / 2;
        let left = firsts.iter().map(|&deck| (self.x(deck) - self.half_pitch, self.y(deck.n), half_row));
        let right = firsts
            .iter()
            .rev()
            .map(|&Deck { n, .. }| (self.x(Deck { n, m: n }) + self.half_pitch, self.y(n), -half_row));
        let mut path = String::new();
        for (x, y, onward) in left.chain(right) {
            let _ =
                write!(path, "{}{x} {}V{}", if path.is_empty() { 'M' } else { 'L' }, y - onward, y + onward);
        }
        if path.is_empty() { path } else { path + "Z" }
    }
}

/// The most characters in a number, down to this row.
pub fn longest_number(show: Notation, last_row: usize) -> i32 {
    match show {
        Notation::Decimals => 2 + i32::from(Notation::PLACES),
        _ => digits_in_row(last_row).min(LONGEST_NUMBER) as i32,
    }
}

/// Whether an entry has a top and a bottom.
pub fn is_stacked(show: Notation) -> bool {
    matches!(show, Notation::Fractions | Notation::Reduced)
}

/// Where a key moves the selection.
pub fn neighbour(selected: Option<Deck>, rows: usize, key: &str) -> Option<Deck> {
    let Deck { n, m } = selected.unwrap_or(Deck { n: 1, m: 1 });
    // Rows are offset by half an entry, so going straight down means left and right by turns.
    let (n, m) = match key {
        "ArrowLeft" => (n, m - 1),
        "ArrowRight" => (n, m + 1),
        "ArrowUp" => (n - 1, m - n % 2),
        "ArrowDown" if n < rows => (n + 1, m + 1 - n % 2),
        "PageUp" => (n.saturating_sub(10), m.saturating_sub(5)),
        "PageDown" => (n + 10, m + 5),
        "Home" => (n, 1),
        "End" => (n, n),
        "ArrowDown" | "Enter" | " " => (n, m),
        _ => return None,
    };
    let n = if selected.is_some() { n.clamp(1, rows) } else { 1 };
    Some(Deck { n, m: m.clamp(1, n) })
}
