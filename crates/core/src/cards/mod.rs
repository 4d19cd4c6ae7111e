//! The red card games.

mod chances;
mod claims;
mod deal;
mod detail;
mod experiment;
mod fraction;
mod gasket;
mod patterns;
mod rows;
mod rules;
mod triangle;
mod window;

pub use chances::chances;
pub use claims::club_claims;
pub use deal::{Deal, Drawn};
pub use detail::{Detail, Order, Selection};
pub use experiment::{Experiment, MOST_DEALS};
pub use fraction::Fraction;
pub use gasket::{GASKET_ROWS_RANGE, Gasket, MODULUS_RANGE, Viewport, residue_colour};
pub use rows::digits_in_row;
pub use rules::{
    CardRules, CardRulesError, DECK_RANGE, Deck, Ending, GOAL_RANGE, PLAYERS_RANGE, Region, TURN_RANGE,
    shared_or_each,
};
pub use triangle::{Entry, Triangle, triangle};
pub use window::{Cell, Notation, StoredTriangle, Window};
