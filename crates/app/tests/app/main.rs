//! The tests of what Turnwise says and keeps.

mod card_wording;
mod cases;
mod coach;
mod exercises;
mod exports;
mod games;
mod lesson_checks;
mod lessons;
mod links;
mod proofs;
mod prose;
mod results;
mod samples;
mod saving;
mod store;
mod support;
mod triangle;
