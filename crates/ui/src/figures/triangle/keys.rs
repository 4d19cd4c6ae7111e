//! Moving the selection by keyboard.

use turnwise_core::cards::Deck;

/// The number is even, so that a page up or down stays in the same column.
const ROWS_IN_A_PAGE: usize = 10;

/// Where a key moves the selection, or `None` if the grid does not use that key. With nothing selected, every key that
/// it uses selects the top entry.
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

#[cfg(test)]
mod tests {
    use super::*;

    fn after(keys: &[&str], n: usize, m: usize) -> (usize, usize) {
        let end = keys.iter().fold(Deck { n, m }, |deck, key| neighbour(Some(deck), 30, key).unwrap());
        (end.n, end.m)
    }

    #[test]
    fn each_key_goes_its_own_way() {
        assert_eq!(after(&["ArrowRight", "ArrowDown", "ArrowDown"], 7, 3), (9, 5));
        assert_eq!(after(&["ArrowLeft", "ArrowUp", "ArrowUp"], 9, 5), (7, 3));
        assert_eq!(after(&["PageDown"], 7, 3), (17, 8));
        assert_eq!(after(&["PageUp"], 17, 8), (7, 3));
        assert_eq!(after(&["Home"], 7, 3), (7, 1));
        assert_eq!(after(&["End"], 7, 3), (7, 7));
        assert_eq!(neighbour(Some(Deck { n: 7, m: 3 }), 30, "Tab"), None);
    }

    #[test]
    fn the_first_key_picks_the_top_and_none_leaves_the_triangle() {
        for key in
            ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End", " "]
        {
            assert_eq!(neighbour(None, 30, key), Some(Deck { n: 1, m: 1 }), "{key}");
            for start in (1..=30).flat_map(|n| (1..=n).map(move |m| (n, m))) {
                let (n, m) = after(&[key], start.0, start.1);
                assert!(1 <= m && m <= n && n <= 30, "{key} from {start:?}");
            }
        }
    }
}
