//! The Cases view: the least winning n, who wins each empty board, and how.

mod cells;
mod experiment;
mod follow;
mod follow_variant;
mod grid;
mod key;
mod least;
mod paper;
mod place;
mod proof_check;
mod range_form;
mod row;
mod strategy;
mod view;
mod who_wins;

pub use self::view::CasesView;
