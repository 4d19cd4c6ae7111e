//! The arithmetic sequence game. Creator and Breaker take turns to claim numbers from 1 to n. Creator wins by
//! owning k that are equally spaced, and Breaker by making that impossible.
//!
//! [`Rules`] fix the board, a [`Game`] is a list of legal moves, and a [`Position`] is who owns what.

mod by_player;
mod game;
mod number;
mod placed;
mod position;
mod rules;
mod sequences;
mod threats;

pub use by_player::ByPlayer;
pub use game::{Game, IllegalMove, Outcome};
pub use number::{Number, NumberSet};
pub use placed::{Unreachable, game_reaching};
pub use position::{Position, Setup, SetupError};
pub use rules::{BOARDS, Board, K_RANGE, N_RANGE, PLAYERS, Player, Rules, RulesError};
pub use sequences::Sequence;
pub use threats::{Threat, Threats};
