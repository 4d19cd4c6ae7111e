//! Which day's puzzle is on the screen. Learn shows it, and Share gives its position.

use turnwise_app::jobs::search::NewPuzzle;

use crate::{browser, view_memory};

const KEY: &str = "daily";

/// Returns today's puzzle, and remembers it as the one on the screen.
pub fn open_puzzle() -> NewPuzzle {
    let puzzle = NewPuzzle::of_day(browser::local_day());
    view_memory::remember(KEY, puzzle.clone());
    puzzle
}

/// The puzzle on the screen, which is yesterday's if the page has been open since before midnight.
pub fn puzzle_on_screen() -> NewPuzzle {
    view_memory::recall(KEY).unwrap_or_else(open_puzzle)
}
