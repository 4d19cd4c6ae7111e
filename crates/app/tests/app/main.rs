//! The tests of what Turnwise says and keeps.

mod cases;
mod card_wording;
mod coach;
mod exports;
mod games;
mod lesson_checks;
mod lessons;
mod proofs;
mod results;
mod saving;
mod store;
mod support;
mod triangle;
