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
//! The items below are the library, and keep working in every release. The modules behind them are for Turnwise's
//! own crates, and may change in any release. They are documented only with the cargo feature `internal`.

#![deny(missing_docs)]

pub use cards::{CardRules, CardRulesError, Ending, Entry, Fraction, Loss, Triangle, triangle};
pub use engine::solve;
pub use sequence::{Board, Game, IllegalMove, Number, Outcome, Player, Rules, RulesError, Sequence};

#[cfg_attr(not(feature = "internal"), doc(hidden))]
pub mod bits;
#[cfg_attr(not(feature = "internal"), doc(hidden))]
pub mod cards;
#[cfg_attr(not(feature = "internal"), doc(hidden))]
pub mod cases;
#[cfg_attr(not(feature = "internal"), doc(hidden))]
pub mod coach;
#[cfg_attr(not(feature = "internal"), doc(hidden))]
pub mod engine;
#[cfg_attr(not(feature = "internal"), doc(hidden))]
pub mod exercises;
#[cfg_attr(not(feature = "internal"), doc(hidden))]
pub mod random;
#[cfg_attr(not(feature = "internal"), doc(hidden))]
pub mod sequence;
#[cfg_attr(not(feature = "internal"), doc(hidden))]
pub mod solver;
#[cfg_attr(not(feature = "internal"), doc(hidden))]
pub mod task;
#[cfg_attr(not(feature = "internal"), doc(hidden))]
pub mod variants;
