//! The labels of a triangle's places: n beside each row, and m at the head of each slanting line.

use turnwise_app::triangle::Cell;
use turnwise_core::cards::Deck;
use yew::prelude::*;

use super::layout::Layout;
use super::scrolling::GUTTER;

/// In a triangle with more rows, the labels of m at the edge may be out of view, so they are repeated every few rows.
const MOST_ROWS_WITHOUT_REPEATS: usize = 16;
const ROWS_BETWEEN_REPEATS: usize = 5;
/// After this row, a label has no room for "n=" and shows only the number.
const LAST_ROW_WITH_LETTER: usize = 999;
const HALF_LABEL: i32 = 14;
const HEAD_OFFSET: i32 = HALF_LABEL + 4;

pub fn row_label(layout: &Layout, n: usize) -> Html {
    let words = if n <= LAST_ROW_WITH_LETTER { format!("n={n}") } else { n.to_string() };
    html! { <text key={n} x={(GUTTER - 2).to_string()} y={(layout.y(n) + 4).to_string()}>{words}</text> }
}

/// The labels of m. They are built as one string of SVG for speed, as the entries are.
pub fn place_labels(layout: &Layout, cells: &[&Cell]) -> Html {
    let label = |deck @ Deck { n, m }| {
        let is_repeated = layout.rows > MOST_ROWS_WITHOUT_REPEATS && n % ROWS_BETWEEN_REPEATS == 0;
        // A label at the edge is shifted right to clear the row above, as far as the picture's width allows.
        let offset = if is_repeated { 0 } else { (m == n).then_some(HEAD_OFFSET)? };
        let x = (layout.x(deck) + offset).min(layout.width - HALF_LABEL);
        let y = layout.y(n) - layout.row_height / 2 + if is_repeated { 3 } else { -4 };
        Some(format!(r#"<text x="{x}" y="{y}">m={m}</text>"#))
    };
    let markup: String = cells.iter().filter_map(|cell| label(cell.deck)).collect();
    html! { <g class="place-labels" aria-hidden="true">{Html::from_html_unchecked(markup.into())}</g> }
}
