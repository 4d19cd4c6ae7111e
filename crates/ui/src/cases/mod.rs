//! The Cases view: who wins each empty board, and the slides' conjectures.

mod cells;
mod experiment;
mod grid;
mod paper;
mod place;
mod proof_check;
mod range_form;
mod row;
mod strategy;
mod view;
mod who_wins;

pub use self::view::CasesView;
