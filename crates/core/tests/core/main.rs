//! Core's behaviour: known answers, and each clever thing against a slow, obvious one.

mod book;
mod cards;
mod cases;
mod coach;
mod follow;
mod laboratory;
mod learn;
mod limits;
mod matches;
mod methods;
mod minimax;
mod placed;
mod players;
mod sequences;
mod slips;
mod solver;
mod support;
mod variant_reasons;
mod variants;
