//! The red card games.

mod fraction;
mod rows;
mod rules;
mod triangle;
mod window;

pub use fraction::Fraction;
pub use rows::digits_in_row;
pub use rules::{
    CardRules, CardRulesError, DECK_RANGE, Deck, Ending, GOAL_RANGE, PLAYERS_RANGE, Region, TURN_RANGE,
    shared_or_each,
};
pub use triangle::{Entry, Triangle, triangle};
pub use window::{Cell, Detail, Notation, Parents, StoredTriangle, Window};
