//! The triangle as it is printed. Lengths are in the units of the screen's small print, whose type is 11 high;
//! each piece is then scaled to the width of the paper.

use std::ops::RangeInclusive;

use html_escape::encode_double_quoted_attribute as escape;
use turnwise_app::page::TriangleSetup;
use turnwise_app::say;
use turnwise_app::triangle::{Cell, Window};
use turnwise_core::cards::Deck;

use super::entry::Entries;
use super::layout::{Layout, longest_number};
use super::names::EntryNames;

/// Up to this many rows, every entry is printed, in several parts if need be.
const ROWS_PRINTED_WHOLE: usize = 30;
/// How many rows of a larger triangle are printed.
const ROWS_IN_A_PART: usize = 18;
/// Across A4, this width gives type of 7 points, and two parts of a cut triangle fit on a page.
const USUAL_WIDTH: i32 = 800;
/// This width gives type of 6 points, which is allowed where it saves cutting the triangle.
const MOST_WIDTH: i32 = 950;
/// A picture is at least this wide, so that a few rows are not enlarged to fill the page.
const LEAST_WIDTH: i32 = 560;
/// Room beside each row for its n, or for its n and its first m.
const GUTTER: i32 = 22;
const WIDE_GUTTER: i32 = 96;
/// Short numbers keep a gap between them, and are not spread across the page.
const LEAST_HALF_PITCH: i32 = 18;
const MOST_STRETCHED_HALF_PITCH: i32 = 26;

/// The entries to print when those of `in_view` are on the screen.
pub fn printed_window(setup: &TriangleSetup, in_view: &Window) -> Window {
    if setup.rows <= ROWS_PRINTED_WHOLE {
        return whole_rows(1..=setup.rows);
    }
    let selected = setup.selected.filter(|&deck| in_view.holds(deck));
    let middle_row = match selected {
        Some(deck) => deck.n,
        None if *in_view.rows.start() == 1 => 1,
        None if *in_view.rows.end() == setup.rows => setup.rows,
        None => in_view.rows.start().midpoint(*in_view.rows.end()),
    };
    let last = (middle_row + ROWS_IN_A_PART / 2).clamp(ROWS_IN_A_PART, setup.rows);
    let rows = last + 1 - ROWS_IN_A_PART..=last;
    if whole_width(setup, last) <= USUAL_WIDTH {
        return whole_rows(rows);
    }
    let reach = (half_columns_across(setup, last) - 1) / 2;
    let middle_of_view = in_view.half_columns.start().midpoint(*in_view.half_columns.end());
    let furthest = (last as i32 - 1 - reach).max(0);
    let middle = selected.map_or(middle_of_view, Deck::half_column).clamp(-furthest, furthest);
    Window { rows, half_columns: middle - reach..=middle + reach }
}

fn whole_rows(rows: RangeInclusive<usize>) -> Window {
    let reach = *rows.end() as i32 - 1;
    Window { rows, half_columns: -reach..=reach }
}

fn half_pitch(setup: &TriangleSetup, last_row: usize) -> i32 {
    ((longest_number(setup.show, last_row) * 7 + 5) / 2).max(LEAST_HALF_PITCH)
}

fn whole_width(setup: &TriangleSetup, last_row: usize) -> i32 {
    GUTTER + 2 * half_pitch(setup, last_row) * last_row as i32
}

fn half_columns_across(setup: &TriangleSetup, last_row: usize) -> i32 {
    (USUAL_WIDTH - WIDE_GUTTER) / half_pitch(setup, last_row) - 1
}

/// Draws the triangle for print. `cells` must hold every entry of `printed`.
pub fn draw(
    setup: &TriangleSetup,
    printed: &Window,
    cells: &[Cell],
    names: &EntryNames,
    matches: &[Vec<bool>],
) -> String {
    let figure = |window: &Window, caption: &str| {
        let caption = escape(caption);
        let picture = picture(setup, window, cells, names, matches);
        format!("<figure><figcaption>{caption}</figcaption>{picture}</figure>")
    };
    let rows = setup.rows;
    if rows > ROWS_PRINTED_WHOLE {
        return figure(printed, &name_of_part(rows, printed));
    }
    if whole_width(setup, rows) <= MOST_WIDTH {
        return figure(printed, "");
    }
    let top_rows = (1..rows).take_while(|&last| whole_width(setup, last) <= USUAL_WIDTH).count();
    let mut figures = figure(&whole_rows(1..=top_rows), &say!(sheet_top, last = top_rows, rows));
    let half_columns = 2 * rows - 1;
    let strips = half_columns.div_ceil(half_columns_across(setup, rows) as usize);
    let edge = |strip: usize| printed.half_columns.start() + (strip * half_columns / strips) as i32;
    for strip in 1..=strips {
        let window = Window { rows: top_rows + 1..=rows, half_columns: edge(strip - 1)..=edge(strip) - 1 };
        figures += &figure(&window, &say!(sheet_strip, first = top_rows + 1, rows, strip, strips));
    }
    figures
}

fn name_of_part(rows: usize, part: &Window) -> String {
    let first = part.rows.start();
    let last = part.rows.end();
    if is_cut(part) {
        say!(sheet_cut_rows, first, last, rows)
    } else {
        say!(sheet_whole_rows, first, last, rows)
    }
}

fn is_cut(window: &Window) -> bool {
    *window != whole_rows(window.rows.clone())
}

fn picture(
    setup: &TriangleSetup,
    window: &Window,
    cells: &[Cell],
    names: &EntryNames,
    matches: &[Vec<bool>],
) -> String {
    let last_row = *window.rows.end();
    let gutter = if is_cut(window) { WIDE_GUTTER } else { GUTTER };
    let half_columns = window.half_columns.end() - window.half_columns.start() + 2;
    let roomy = ((LEAST_WIDTH - gutter) / half_columns).min(MOST_STRETCHED_HALF_PITCH);
    let layout = Layout {
        rows: setup.rows,
        half_pitch: half_pitch(setup, last_row).max(roomy),
        row_height: if setup.show.is_fraction() { 42 } else { 32 },
        width: 0,
        small_print: true,
    };
    let left = (window.half_columns.start() - 1) * layout.half_pitch - 1;
    let width = half_columns * layout.half_pitch + 2;
    let top = layout.y(*window.rows.start()) - layout.row_height / 2 - 1;
    let height = window.rows.clone().count() as i32 * layout.row_height + 2;

    let cells: Vec<&Cell> = cells.iter().filter(|cell| window.holds(cell.deck)).collect();
    let label = |row: &[&Cell]| {
        let Deck { n, m } = row[0].deck;
        let words = if is_cut(window) { format!("n={n}, m={m}") } else { n.to_string() };
        format!(r#"<text x="{}" y="{}">{words}</text>"#, left - 6, layout.y(n) + 4)
    };
    let labels: String = cells.chunk_by(|a, b| a.deck.n == b.deck.n).map(label).collect();
    let entries = Entries { setup, layout: &layout, grid: "paper", names, matches }.markup(&cells);
    let outline =
        if setup.subtracted().is_none() { layout.outline(&setup.rules, window) } else { String::new() };
    // The parts of a cut triangle share one scale.
    let least_width = if is_cut(window) { USUAL_WIDTH } else { LEAST_WIDTH };
    // A picture that is nearly square leaves room on its page for the words above it.
    let paper_width = (gutter + width).max(least_width).max(height * 19 / 20);
    let paper_left = left - gutter - (paper_width - gutter - width) / 2;
    format!(
        r#"<svg viewBox="{paper_left} {top} {paper_width} {height}"><g class="row-numbers">{labels}</g>
<svg class="entries" x="{left}" y="{top}" width="{width}" height="{height}"
viewBox="{left} {top} {width} {height}"><path class="no-draws" d="{outline}"/>{entries}</svg></svg>"#
    )
}
