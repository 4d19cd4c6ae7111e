//! An assignment on paper, and its key.

mod exercise;
mod view;

pub use self::view::WorksheetView;
