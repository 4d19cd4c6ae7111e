//! The arithmetic sequence game. Creator and Breaker take turns to claim numbers from 1 to n. Creator wins by
//! owning k that are equally spaced, and Breaker by making that impossible.
//!
//! [`Rules`] fix the board and the [`Variant`], a [`Game`] is a list of legal moves, and a [`Position`] is who owns what.

mod by_player;
mod game;
mod number;
mod placed;
mod player;
mod position;
mod result;
mod rules;
mod sequences;
mod threats;
mod variant;

pub use by_player::ByPlayer;
pub use game::{Game, IllegalMove, Outcome};
pub use number::{Number, NumberSet};
pub use placed::{Unreachable, game_reaching};
pub use player::{PLAYERS, Player};
pub use position::{Position, Setup, SetupError, StandardPosition};
pub use result::GameResult;
pub use rules::{BOARDS, Board, K_RANGE, N_RANGE, Rules, RulesError};
pub use sequences::Sequence;
pub use threats::{Threat, Threats};
pub use variant::Variant;
