//! Core's findings, in the catalogue's words.

pub mod coach;
pub mod strategy;
