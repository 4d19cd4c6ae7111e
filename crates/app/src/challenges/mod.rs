//! Set games against the perfect computer, which get gradually harder. A test proves that each can be won.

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
    /// Every challenge, from the easiest. Those of the variants come after the standard ones.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..LIST.len()).map(|index| Self { index })
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|challenge| challenge.name() == name)
    }

    fn entry(self) -> &'static Entry {
        &LIST[self.index]
    }

    /// The challenge's name in links.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// The challenge's place in the list, counted from 1.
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
