//! Core's behaviour: known answers, and each clever thing against a slow, obvious one.

mod cards;
mod links;
mod minimax;
mod players;
mod sequences;
mod solver;
mod support;
