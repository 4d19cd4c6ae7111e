//! Puts the results of the core crate into words, with the sentences of the catalogue.

pub mod answer_feedback;
pub mod assignment;
pub mod cards;
pub mod cases;
pub mod cases_claims;
pub mod cases_files;
pub mod cases_thresholds;
pub mod coach;
pub mod counting;
pub mod exercise;
pub mod game;
pub mod lost_game;
pub mod markdown;
pub mod proofs;
pub mod puzzle;
pub mod report;
pub mod steps;
pub mod strategy;
pub mod variant;
