//! The challenges under other rules. A name stands in links and in ticks, so it and its game are permanent.

use turnwise_core::Player::{self, Breaker, Creator};
use turnwise_core::variants::{Variant, VariantGame};

use super::list::Entry;
use super::start::{circle, line};
use crate::say;

static LIST: &[(Variant, Entry)] = &[
    (
        Variant::BOTH,
        Entry {
            name: "race-round-seven",
            title: || say!(race_round_seven),
            idea: || say!(race_round_seven_idea),
            start: circle(7, 4),
            side: Creator,
        },
    ),
    (
        Variant::BREAKER_2,
        Entry {
            name: "block-with-two",
            title: || say!(block_with_two),
            idea: || say!(block_with_two_idea),
            start: line(12, 3),
            side: Breaker,
        },
    ),
    (
        Variant::BREAKER_2,
        Entry {
            name: "outrun-two",
            title: || say!(outrun_two),
            idea: || say!(outrun_two_idea),
            start: line(13, 3),
            side: Creator,
        },
    ),
    (
        Variant::BOTH,
        Entry {
            name: "race-to-four",
            title: || say!(race_to_four),
            idea: || say!(race_to_four_idea),
            start: line(15, 4),
            side: Creator,
        },
    ),
];

/// It begins on an empty board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariantChallenge {
    index: usize,
}

impl VariantChallenge {
    /// From the easiest.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LIST.len()).map(|index| Self { index })
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|challenge| challenge.name() == name)
    }

    fn entry(self) -> &'static Entry {
        &LIST[self.index].1
    }

    /// As it stands in a link.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// Counting on from the standard challenges.
    pub fn place(self) -> usize {
        super::list::LIST.len() + self.index + 1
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

    pub fn game(self) -> VariantGame {
        VariantGame::new(
            LIST[self.index].0,
            self.entry().start.rules().expect("a test plays every challenge"),
        )
    }

    /// The person's side.
    pub fn side(self) -> Player {
        self.entry().side
    }
}
