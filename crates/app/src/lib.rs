//! What Turnwise says and keeps. It has no browser, clock or I/O, so all of it is tested natively.

pub mod store;
pub mod work;
