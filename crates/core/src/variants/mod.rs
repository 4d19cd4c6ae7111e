//! Two variants of the sequence game: both players build, or Breaker takes several numbers a turn.
//!
//! They have their own game, search and table. None of these turns into a [`Game`](crate::Game) or a
//! [`Record`](crate::cases::Record), so nothing that is known under one set of rules can be used under another.

mod biased;
mod both;
mod forcing;
mod game;
mod needs;
mod openings;
mod partners;
mod questions;
mod record;
mod rules;
mod search;
mod table;

pub use game::VariantGame;
pub use questions::{Turn, VariantSolver};
pub use record::VariantRecord;
pub use rules::{Variant, Verdict};
pub use table::{LeastWin, STORED_VARIANTS, VariantTable};
