//! The arithmetic sequence game.

mod game;
mod number;
mod position;
mod rules;
mod sequences;
mod threats;

pub use game::{Game, IllegalMove, Outcome};
pub use number::{Number, NumberSet};
pub use position::Position;
pub use rules::{BOARDS, Board, K_RANGE, N_RANGE, PLAYERS, Player, Rules, RulesError};
pub use sequences::Sequence;
pub use threats::{Threat, Threats};
