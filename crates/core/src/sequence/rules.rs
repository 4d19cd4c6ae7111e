//! What is fixed before the first move.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::number::Number;
use super::player::Player;
use super::variant::Variant;

/// The sizes that a board may have.
pub const N_RANGE: RangeInclusive<usize> = 2..=256;
/// The lengths that a sequence may have, on a board that is long enough.
pub const K_RANGE: RangeInclusive<usize> = 2..=16;

/// Both kinds of board.
pub const BOARDS: [Board; 2] = [Board::Line, Board::Wrap];

impl Board {
    /// Its name in the proof file.
    pub(crate) fn name_in_files(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Wrap => "wrap",
        }
    }
}

/// How the numbers are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Board {
    /// A sequence stays within 1 to n.
    Line,
    /// A sequence may step past n and round to 1.
    Wrap,
}

/// The board, the length of a sequence, and who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedRules")]
pub struct Rules {
    n: usize,
    k: usize,
    board: Board,
    first: Player,
    #[serde(rename = "rules")]
    variant: Variant,
}

#[derive(Deserialize)]
struct UncheckedRules {
    n: usize,
    k: usize,
    board: Board,
    first: Player,
    #[serde(rename = "rules", default)]
    variant: Variant,
}

impl TryFrom<UncheckedRules> for Rules {
    type Error = RulesError;

    fn try_from(rules: UncheckedRules) -> Result<Self, RulesError> {
        Ok(Self::new(rules.n, rules.k, rules.board, rules.first)?.with_variant(rules.variant))
    }
}

/// Why some rules were refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// n is outside its limits.
    #[error("n must be a whole number from 2 to 256")]
    Size,
    /// k is outside its limits.
    #[error("k must be a whole number from 2 to 16")]
    Length,
    /// k is greater than n.
    #[error("k cannot be more than n")]
    LongerThanBoard,
}

impl Rules {
    /// The standard rules for the numbers 1 to `n` and sequences of length `k`, where 2 ≤ k ≤ n ≤ 256 and k ≤ 16.
    ///
    /// ```
    /// use turnwise_core::{Board, Player, Rules, RulesError};
    ///
    /// assert_eq!(Rules::new(5, 3, Board::Line, Player::Creator)?.sequences().count(), 4);
    /// assert_eq!(Rules::new(3, 5, Board::Line, Player::Creator), Err(RulesError::LongerThanBoard));
    /// # Ok::<(), RulesError>(())
    /// ```
    pub fn new(n: usize, k: usize, board: Board, first: Player) -> Result<Self, RulesError> {
        if !N_RANGE.contains(&n) {
            Err(RulesError::Size)
        } else if !K_RANGE.contains(&k) {
            Err(RulesError::Length)
        } else if k > n {
            Err(RulesError::LongerThanBoard)
        } else {
            Ok(Self { n, k, board, first, variant: Variant::Standard })
        }
    }

    /// How many numbers the board has.
    pub fn n(self) -> usize {
        self.n
    }

    /// How many equally spaced numbers Creator needs.
    pub fn k(self) -> usize {
        self.k
    }

    /// Line or wrap around.
    pub fn board(self) -> Board {
        self.board
    }

    /// Who starts.
    pub fn first(self) -> Player {
        self.first
    }

    /// The board's numbers, ascending.
    pub fn numbers(self) -> impl Iterator<Item = Number> + Clone {
        (0..self.n).map(Number::from_index)
    }
}

/// These are for Turnwise's own crates. The public library has only the standard game.
#[cfg_attr(not(feature = "internal"), doc(hidden))]
impl Rules {
    /// Which game is played on the board.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// The same board, for another game.
    pub fn with_variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// The same rules, with another n and k.
    pub fn with_size(self, n: usize, k: usize) -> Result<Self, RulesError> {
        Ok(Self::new(n, k, self.board, self.first)?.with_variant(self.variant))
    }

    /// The same rules, with the numbers laid out otherwise.
    pub fn with_board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// The same rules, with another side to start.
    pub fn with_first(self, first: Player) -> Self {
        Self { first, ..self }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { n: 9, k: 3, board: Board::Line, first: Player::Creator, variant: Variant::Standard }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { n, k, board, first, variant } = self;
        let board = match board {
            Board::Line => "on a line",
            Board::Wrap => "on a circle",
        };
        write!(formatter, "n={n}, k={k}, {board}, {first} first")?;
        if !variant.is_standard() {
            write!(formatter, ", rules={}", variant.name())?;
        }
        Ok(())
    }
}
