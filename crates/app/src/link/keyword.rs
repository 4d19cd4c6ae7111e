//! The words that stand for choices in links and flags.

use super::{Hints, Seat, Theme, View};
use crate::triangle::Notation;
use turnwise_core::sequence::{Board, Player};
use turnwise_core::solver::Level;

pub trait Keyword: Copy + PartialEq + 'static {
    /// Every choice, with the word that we write and then any others that we read.
    const WORDS: &'static [(Self, &'static [&'static str])];

    fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.iter().map(|&(choice, _)| choice)
    }

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|&&(choice, _)| choice == self).map_or("", |(_, words)| words[0])
    }

    fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, words)| words.contains(&word)).map(|&(choice, _)| choice)
    }
}

/// Reserved, so that this release names a later variant of the rules and never misreads it.
#[derive(Clone, Copy, PartialEq)]
pub struct StandardRules;

macro_rules! keywords {
    ($($kind:ty { $($choice:expr => $($word:literal)|+),+ $(,)? })+) => {
        $(impl $crate::link::Keyword for $kind {
            const WORDS: &'static [(Self, &'static [&'static str])] = &[$(($choice, &[$($word),+])),+];
        })+
    };
}
pub(crate) use keywords;

keywords! {
    bool { true => "1" | "true" | "yes" | "on" | "", false => "0" | "false" | "no" | "off" }
    StandardRules { Self => "standard" }
    View {
        Self::Play => "play",
        Self::Cases => "cases",
        Self::Triangle => "triangle" | "triangles",
        Self::Cards => "cards",
        Self::Learn => "learn",
    }
    Theme { Self::Light => "light", Self::Dark => "dark" }
    Board { Self::Line => "line", Self::Wrap => "wrap" | "circle" }
    Player { Self::Creator => "creator" | "c", Self::Breaker => "breaker" | "b" }
    Seat {
        Self::Human => "human",
        Self::Computer(Level::Easy) => "easy",
        Self::Computer(Level::Medium) => "medium",
        Self::Computer(Level::Perfect) => "perfect",
        Self::Friend => "friend",
    }
    Hints { Self::Off => "off", Self::Threats => "threats", Self::Values => "values" }
    Notation {
        Self::Fractions => "fractions",
        Self::Reduced => "reduced",
        Self::Numerators => "numerators",
        Self::Decimals => "decimals",
        Self::Gasket => "gasket",
    }
}
