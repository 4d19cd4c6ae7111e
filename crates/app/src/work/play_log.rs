//! How a game was played, as against how it is set now.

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
    /// "Why?" or "Review".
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
    /// One for each move of the line.
    pub sources: Vec<MoveSource>,
    pub help_seen: Help,
    /// What had been seen by the last move. Help after the end did not shape the game.
    pub help_used: Help,
    /// Turns that were taken back and played again.
    pub undos: usize,
    /// Counts the games from this starting position, from 1.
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
