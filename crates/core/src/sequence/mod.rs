//! The arithmetic sequence game.

mod by_player;
mod game;
mod number;
mod position;
mod rules;
mod sequences;
mod threats;

pub use by_player::ByPlayer;
pub use game::{Game, IllegalMove, Outcome};
pub use number::{Number, NumberSet};
pub use position::{Position, Setup, SetupError};
pub use rules::{BOARDS, Board, K_RANGE, N_RANGE, PLAYERS, Player, Rules, RulesError};
pub use sequences::Sequence;
pub use threats::{Threat, Threats};
