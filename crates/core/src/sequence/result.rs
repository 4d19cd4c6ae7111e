//! How a game comes out.

use serde::{Deserialize, Serialize};

use super::player::Player;

/// How a game has ended, or will end with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum GameResult {
    /// This side wins.
    Wins(Player),
    /// Both players build, and neither makes a sequence.
    Tie,
}

impl GameResult {
    /// `None` for a tie.
    pub fn winner(self) -> Option<Player> {
        match self {
            Self::Wins(side) => Some(side),
            Self::Tie => None,
        }
    }

    /// How files write it: `creator`, `breaker` or `tie`.
    pub fn name(self) -> &'static str {
        self.winner().map_or("tie", Player::name_in_files)
    }
}

impl From<GameResult> for &str {
    fn from(result: GameResult) -> Self {
        result.name()
    }
}

impl TryFrom<String> for GameResult {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, &'static str> {
        let all = [Self::Wins(Player::Creator), Self::Wins(Player::Breaker), Self::Tie];
        all.into_iter().find(|result| result.name() == name).ok_or("a winner is creator, breaker or tie")
    }
}
