//! The tests of what Turnwise says and keeps.

mod assignment_format;
mod assignments;
mod card_wording;
mod cases;
mod challenges;
mod coach;
mod doing;
mod drafts;
mod exercises;
mod exports;
mod game_wording;
mod games;
mod gradebooks;
mod laboratory;
mod lesson_checks;
mod lessons;
mod links;
mod marking;
mod proofs;
mod prose;
mod results;
mod samples;
mod saving;
mod store;
mod support;
mod triangle;
