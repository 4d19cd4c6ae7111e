//! What a variant changes, and how its games can end.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::sequence::Player;

const NAMES: [&str; 9] = [
    "both",
    "breaker-2",
    "breaker-3",
    "breaker-4",
    "breaker-5",
    "breaker-6",
    "breaker-7",
    "breaker-8",
    "breaker-9",
];

/// Rules other than the standard ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Variant {
    breaker_takes: u8,
}

impl Variant {
    /// Both players build, and the first to own a sequence wins.
    pub const BOTH: Self = Self { breaker_takes: 1 };
    /// Breaker takes two numbers a turn.
    pub const BREAKER_2: Self = Self { breaker_takes: 2 };

    /// `both`, and then `breaker-2` to `breaker-9`.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=NAMES.len() as u8).map(|breaker_takes| Self { breaker_takes })
    }

    /// Its name in links and files.
    pub fn name(self) -> &'static str {
        NAMES[self.breaker_takes() - 1]
    }

    /// The variant with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|variant| variant.name() == name)
    }

    /// How many numbers make one of Breaker's turns.
    pub fn breaker_takes(self) -> usize {
        self.breaker_takes.into()
    }

    /// Whether this side wins by owning a sequence.
    pub fn builds(self, side: Player) -> bool {
        side == Player::Creator || self == Self::BOTH
    }

    /// Who takes the number with this index, counting from 0, and how many are left in that turn, with it.
    pub fn turn_at(self, first: Player, index: usize) -> (Player, usize) {
        let round = self.breaker_takes() + 1;
        let since_creator = (index + usize::from(first == Player::Breaker)) % round;
        if since_creator == 0 { (Player::Creator, 1) } else { (Player::Breaker, round - since_creator) }
    }

    /// Where Kusch, Rué, Spiegel and Szabó put the least n with which Creator wins k=3 on a line, moving first.
    /// `None` for `both`.
    ///
    /// They show that the least q with which Breaker wins is from √(n/12 − 1/6) to √(3n). So Breaker wins while
    /// n ≤ q²/3, and Creator once n > 12q² + 2.
    pub fn published_bounds(self) -> Option<RangeInclusive<usize>> {
        let square = self.breaker_takes().pow(2);
        (self != Self::BOTH).then_some(square / 3 + 1..=12 * square + 3)
    }

    /// The result when nobody makes a sequence.
    pub fn without_a_sequence(self) -> Verdict {
        if self == Self::BOTH { Verdict::Tie } else { Verdict::Wins(Player::Breaker) }
    }
}

/// How a game has ended, or ends with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// This side wins.
    Wins(Player),
    /// Both build, and neither makes a sequence.
    Tie,
}

impl Verdict {
    /// The `winner` field of a result.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wins(side) => side.file_name(),
            Self::Tie => "tie",
        }
    }
}
