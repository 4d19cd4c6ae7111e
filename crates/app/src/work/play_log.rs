//! A log of how a game was played, which later changes to its settings do not alter.

use crate::page::{Hints, Seat};
use serde::{Deserialize, Serialize};
use turnwise_core::solver::Level;

/// Where a move came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoveSource {
    /// It was already in the link, so nobody saw it played.
    Link,
    Human,
    Easy,
    Medium,
    Perfect,
    /// "Play this line" played it.
    Explanation,
}

impl From<Seat> for MoveSource {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Human => Self::Human,
            Seat::Computer(Level::Easy) => Self::Easy,
            Seat::Computer(Level::Medium) => Self::Medium,
            Seat::Computer(Level::Perfect) => Self::Perfect,
            Seat::Friend => Self::Link,
        }
    }
}

impl MoveSource {
    pub fn is_computer(self) -> bool {
        matches!(self, Self::Easy | Self::Medium | Self::Perfect)
    }
}

/// The kinds of help that have been on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    pub threats: bool,
    pub values: bool,
    /// Whether "Why?" or "Review" was shown.
    pub explanations: bool,
}

impl Help {
    pub fn add_hints(&mut self, hints: Hints) {
        self.threats |= hints == Hints::Threats;
        self.values |= hints == Hints::Values;
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayLog {
    /// Where each move of the game came from, including moves that can be redone.
    pub sources: Vec<MoveSource>,
    pub help_seen: Help,
    /// The help that had been seen when the last move was made. Help after the end did not shape the game.
    pub help_used: Help,
    /// Turns that were taken back and played again.
    pub undos: usize,
    /// Which game this is among those played from the same starting position, counted from 1.
    pub attempt: usize,
}

impl PlayLog {
    pub fn new(moves_in_link: usize, hints: Hints) -> Self {
        let mut help_seen = Help::default();
        help_seen.add_hints(hints);
        Self {
            sources: vec![MoveSource::Link; moves_in_link],
            help_seen,
            help_used: Help::default(),
            undos: 0,
            attempt: 1,
        }
    }

    pub fn add_move(&mut self, source: MoveSource) {
        self.sources.push(source);
        self.help_used = self.help_seen;
    }

    pub fn person_has_played(&self) -> bool {
        self.undos > 0
            || self.sources.iter().any(|source| matches!(source, MoveSource::Human | MoveSource::Explanation))
    }
}
