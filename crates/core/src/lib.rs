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

#![deny(missing_docs)]

pub use internal::cards::{CardRules, CardRulesError, Ending, Entry, Fraction, Triangle, triangle};
pub use internal::sequence::{
    Board, Game, IllegalMove, Number, Outcome, Player, Rules, RulesError, Sequence,
};
pub use internal::solver::solve;

/// Shared between Turnwise's own crates. Anything here may change in any release.
#[doc(hidden)]
#[path = "."]
pub mod internal {
    pub mod bits;
    pub mod cards;
    pub mod cases;
    pub mod coach;
    pub mod export;
    pub mod learn;
    pub mod link;
    pub mod messages;
    pub mod prose;
    pub mod random;
    pub mod report;
    pub mod sequence;
    pub mod solver;
    pub mod task;
    pub mod words;
}

use internal::*;
