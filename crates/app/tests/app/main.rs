//! The tests of what Turnwise says and keeps.

mod cases;
mod coach;
mod games;
mod lesson_checks;
mod lessons;
mod proofs;
mod results;
mod saving;
mod store;
mod support;
