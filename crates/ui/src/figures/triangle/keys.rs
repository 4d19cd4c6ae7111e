//! Moving the selection by keyboard.

use turnwise_core::cards::Deck;

/// Even, so that a page up or down stays in the same column.
const ROWS_IN_A_PAGE: usize = 10;

/// Where a key moves the selection, or `None` for a key that is not ours. With no selection, each picks the top.
pub fn neighbour(selected: Option<Deck>, rows: usize, key: &str) -> Option<Deck> {
    let Deck { n, m } = selected.unwrap_or(Deck { n: 1, m: 1 });
    // Rows are offset by half an entry, so going straight down means left and right by turns.
    let (n, m) = match key {
        "ArrowLeft" => (n, m - 1),
        "ArrowRight" => (n, m + 1),
        "ArrowUp" => (n - 1, m - n % 2),
        "ArrowDown" if n < rows => (n + 1, m + 1 - n % 2),
        "PageUp" => (n.saturating_sub(ROWS_IN_A_PAGE), m.saturating_sub(ROWS_IN_A_PAGE / 2)),
        "PageDown" => (n + ROWS_IN_A_PAGE, m + ROWS_IN_A_PAGE / 2),
        "Home" => (n, 1),
        "End" => (n, n),
        "ArrowDown" | "Enter" | " " => (n, m),
        _ => return None,
    };
    let n = if selected.is_some() { n.clamp(1, rows) } else { 1 };
    Some(Deck { n, m: m.clamp(1, n) })
}
