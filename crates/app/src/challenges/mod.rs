//! Set games against the perfect computer, in a gentle ramp. A test proves that each can be won.

mod list;
mod start;

use turnwise_core::{Game, Player};

use self::list::{Entry, LIST};
use crate::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    index: usize,
}

impl Challenge {
    /// From the easiest, with the variants' after the standard ones.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..LIST.len()).map(|index| Self { index })
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|challenge| challenge.name() == name)
    }

    fn entry(self) -> &'static Entry {
        &LIST[self.index]
    }

    /// As it stands in a link.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// In the list, from 1.
    pub fn place(self) -> usize {
        self.index + 1
    }

    pub fn title(self) -> String {
        (self.entry().title)()
    }

    pub fn numbered_title(self) -> String {
        say!(challenge_numbered, place = self.place(), challenge = self.title())
    }

    pub fn idea(self) -> String {
        (self.entry().idea)()
    }

    /// The position that is set.
    pub fn game(self) -> Game {
        self.entry().start.game().expect("a test plays every challenge")
    }

    /// The person's side.
    pub fn side(self) -> Player {
        self.entry().side
    }
}
