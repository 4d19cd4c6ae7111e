//! The ways to play on a board: who builds sequences, and how many numbers make a turn.

use serde::{Deserialize, Serialize};

use super::player::Player;
use super::result::GameResult;

/// Which game is played on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Variant {
    /// Creator builds, Breaker blocks, and each takes one number a turn.
    #[default]
    Standard,
    /// Both players build, and the first to own a sequence wins.
    BothBuild,
    /// Breaker takes this many numbers a turn, from 2 to 9.
    BreakerTakes(u8),
}

/// Every variant, with its name. Names stand in links and files, and so are permanent.
const NAMES: &[(Variant, &str)] = &[
    (Variant::Standard, "standard"),
    (Variant::BothBuild, "both"),
    (Variant::BreakerTakes(2), "breaker-2"),
    (Variant::BreakerTakes(3), "breaker-3"),
    (Variant::BreakerTakes(4), "breaker-4"),
    (Variant::BreakerTakes(5), "breaker-5"),
    (Variant::BreakerTakes(6), "breaker-6"),
    (Variant::BreakerTakes(7), "breaker-7"),
    (Variant::BreakerTakes(8), "breaker-8"),
    (Variant::BreakerTakes(9), "breaker-9"),
];

impl Variant {
    /// Every variant, with the standard game first.
    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|&(variant, _)| variant)
    }

    /// Its name in links and files, such as `breaker-2`.
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|&&(variant, _)| variant == self).expect("every variant is listed").1
    }

    /// The variant with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|variant| variant.name() == name)
    }

    /// Whether it is the standard game.
    pub fn is_standard(self) -> bool {
        self == Self::Standard
    }

    /// Whether this side wins by owning a sequence.
    pub fn builds(self, side: Player) -> bool {
        match self {
            Self::Standard | Self::BreakerTakes(_) => side == Player::Creator,
            Self::BothBuild => true,
        }
    }

    /// How many numbers make one of this side's turns.
    pub fn turn_length(self, side: Player) -> usize {
        match (self, side) {
            (Self::BreakerTakes(count), Player::Breaker) => count.into(),
            (Self::Standard | Self::BothBuild | Self::BreakerTakes(_), _) => 1,
        }
    }

    /// Who takes the number with this index, counting from 0, and how many numbers are left in that turn,
    /// counting this one.
    pub fn turn_at(self, first: Player, index: usize) -> (Player, usize) {
        let first_turn = self.turn_length(first);
        let round = first_turn + self.turn_length(first.opponent());
        match index % round {
            place if place < first_turn => (first, first_turn - place),
            place => (first.opponent(), round - place),
        }
    }

    /// The result when nobody makes a sequence.
    pub fn result_without_a_sequence(self) -> GameResult {
        if self.builds(Player::Breaker) { GameResult::Tie } else { GameResult::Wins(Player::Breaker) }
    }
}

impl From<Variant> for &str {
    fn from(variant: Variant) -> Self {
        variant.name()
    }
}

impl TryFrom<String> for Variant {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or_else(|| format!("no rules are called {name}"))
    }
}
