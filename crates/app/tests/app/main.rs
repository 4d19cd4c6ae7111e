//! The tests of what Turnwise says and keeps.

mod games;
mod results;
mod saving;
mod store;
mod support;
