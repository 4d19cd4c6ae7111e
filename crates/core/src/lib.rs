//! The mathematics of Turnwise: the arithmetic sequence game and the red card games.
//!
//! Find out who wins a game:
//!
//! ```
//! use turnwise_core::{Board, Game, Number, Player, Rules, solve};
//!
//! let mut game = Game::new(Rules::new(13, 4, Board::Line, Player::Creator)?);
//! assert_eq!(solve(&game, || true), Some(Player::Creator));
//!
//! // 7 is the only winning opening.
//! game.play(Number::new(6).ok_or("not a number")?)?;
//! assert_eq!(solve(&game, || true), Some(Player::Breaker));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Read a chance from a triangle:
//!
//! ```
//! use turnwise_core::{CardRules, Ending, triangle};
//!
//! let four_players = CardRules::new(vec![1; 4], vec![1; 4])?;
//! let row_7 = triangle(&four_players, Ending::Loses(1))?.nth(6).ok_or("rows never end")?;
//! assert_eq!(row_7[2].chance.to_string(), "16/35");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # What is public
//!
//! The items below are the library, and keep working in every release. The cargo feature `internal` also opens the
//! modules behind them, for Turnwise's own crates: anything that needs it may change in any release.

#![deny(missing_docs)]
// Without the feature, what only our own crates use is out of reach.
#![cfg_attr(not(feature = "internal"), allow(dead_code, unused_imports))]

pub use cards::{CardRules, CardRulesError, Ending, Entry, Fraction, Loss, Triangle, triangle};
pub use sequence::{Board, Game, IllegalMove, Number, Outcome, Player, Rules, RulesError, Sequence};
pub use solver::solve;

#[cfg(feature = "internal")]
pub mod bits;
#[cfg(not(feature = "internal"))]
mod bits;

#[cfg(feature = "internal")]
pub mod cards;
#[cfg(not(feature = "internal"))]
mod cards;

#[cfg(feature = "internal")]
pub mod cases;
#[cfg(not(feature = "internal"))]
mod cases;

#[cfg(feature = "internal")]
pub mod coach;
#[cfg(not(feature = "internal"))]
mod coach;

#[cfg(feature = "internal")]
pub mod random;
#[cfg(not(feature = "internal"))]
mod random;

#[cfg(feature = "internal")]
pub mod sequence;
#[cfg(not(feature = "internal"))]
mod sequence;

#[cfg(feature = "internal")]
pub mod solver;
#[cfg(not(feature = "internal"))]
mod solver;

#[cfg(feature = "internal")]
pub mod task;
#[cfg(not(feature = "internal"))]
mod task;

#[cfg(feature = "internal")]
pub mod variants;
#[cfg(not(feature = "internal"))]
mod variants;
