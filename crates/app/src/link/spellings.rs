//! How each choice is spelt in links and flags.

use turnwise_core::Loss;
use turnwise_core::sequence::{Board, Player};
use turnwise_core::solver::Level;

use super::model::Theme;
use crate::page::Seat;
use crate::page::TeachingTool;
use crate::page::keywords;
use crate::page::{Hints, View};
use crate::triangle::Notation;

/// What `rules` must be in a view that has no variants.
#[derive(Clone, Copy, PartialEq)]
pub struct StandardRules;

/// The value of `rules` for a card game. `custom` is written only so that older releases refuse the link. The other
/// parameters say what the rules are.
#[derive(Clone, Copy, PartialEq)]
pub enum CardGame {
    Standard,
    Custom,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Comparing {
    SideBySide,
    Difference,
}

keywords! {
    bool { true => "1" | "true" | "yes" | "on" | "", false => "0" | "false" | "no" | "off" }
    StandardRules { Self => "standard" }
    CardGame { Self::Standard => "standard", Self::Custom => "custom" }
    Comparing { Self::SideBySide => "side", Self::Difference => "difference" }
    Loss { Self::InAll => "total", Self::InOneTurn => "turn", Self::InARow => "run" }
    View {
        Self::Play => "play",
        Self::Challenges => "challenges",
        Self::Cases => "cases",
        Self::Triangle => "triangle" | "triangles",
        Self::Cards => "cards",
        Self::Learn => "learn",
        Self::Teaching(TeachingTool::Teach) => "teach",
        Self::Teaching(TeachingTool::Assignment) => "assignment",
        Self::Teaching(TeachingTool::Marks) => "marks",
        Self::Teaching(TeachingTool::Worksheet) => "worksheet",
        Self::Teaching(TeachingTool::Key) => "key",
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
