//! The tests of what Turnwise says and keeps.

mod card_wording;
mod cases;
mod coach;
mod exercises;
mod exports;
mod games;
mod lesson_checks;
mod lessons;
mod proofs;
mod prose;
mod results;
mod saving;
mod store;
mod support;
mod triangle;
