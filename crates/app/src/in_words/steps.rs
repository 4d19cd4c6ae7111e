//! A step of a reason or of a worked solution: a few sentences, and the picture that they speak of.

use serde::{Deserialize, Serialize};
use turnwise_core::coach::Explanation;
use turnwise_core::{Game, Number, Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub words: String,
    pub picture: Option<Picture>,
}

impl Step {
    pub fn new(words: String, picture: Picture) -> Self {
        Self { words, picture: Some(picture) }
    }
}

impl From<String> for Step {
    fn from(words: String) -> Self {
        Self { words, picture: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picture {
    Line(Box<Line>),
    Hands(Vec<Hand>),
    Bars(Vec<Bar>),
    Sums(Vec<ParentsSum>),
}

/// A position, and the moves that follow it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub game: Game,
    /// How many of the game's moves make up the position.
    pub start: usize,
    /// It is drawn on the position.
    pub explanation: Option<Explanation>,
    /// The numbers that stand out in the position, where there is no explanation.
    pub pointed: Vec<Number>,
}

impl Line {
    pub fn picture(game: Game, start: usize, explanation: Option<Explanation>) -> Picture {
        Picture::Line(Box::new(Self { game, start, explanation, pointed: Vec::new() }))
    }

    /// Who wins with best play, if the explanation names anyone.
    pub fn winner(&self) -> Option<Player> {
        self.explanation.as_ref()?.result.winner()
    }
}

/// One order of a deck, or a pattern that several orders share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    /// It may be empty.
    pub caption: String,
    pub cards: Vec<ShownCard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownCard {
    /// `None` where the orders differ.
    pub is_red: Option<bool>,
    pub is_taken: bool,
    /// Whether it is taken by the player who is asked about.
    pub is_own: bool,
}

/// How many of a deck's orders have one ending.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bar {
    pub name: String,
    pub count: u64,
    pub total: u64,
}

/// How a top comes from the two above it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ParentsSum {
    pub name: String,
    pub parents: [u64; 2],
    /// It differs from the parents' sum by the orders that end on the very last card.
    pub top: u64,
}
