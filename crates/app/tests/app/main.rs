//! The tests of what Turnwise says and keeps.

mod coach;
mod games;
mod lesson_checks;
mod lessons;
mod results;
mod saving;
mod store;
mod support;
