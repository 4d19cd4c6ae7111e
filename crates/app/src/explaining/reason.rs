//! What is said and shown of one answer.

use std::mem::Discriminant;

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{CountJudgement, Deck};
use turnwise_core::coach::Clue;

use crate::in_words::exercise::Feedback;
use crate::in_words::steps::Step;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    pub feedback: Feedback,
    /// The entries to mark in the exercise's triangle.
    pub parents: Vec<Deck>,
    /// What to look at next.
    pub step: Option<Step>,
    /// What followed the move that lost a game. It is shown when asked for.
    pub punishment: Option<Step>,
    /// It is known only in the worker that found it.
    #[serde(skip)]
    pub(super) kind: Option<Mistake>,
}

impl Reason {
    pub(super) fn wrong(kind: Mistake, words: String) -> Self {
        Self { feedback: Feedback::new(Some(false), words), kind: Some(kind), ..Self::default() }
    }
}

/// What the mistakes of students with different numbers can have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    Count(Discriminant<CountJudgement>),
    /// The number of a player's cards, in place of their losing orders.
    CountsCards,
    /// A top that Pascal's rule gives, and no usual slip explains.
    ParentsNotAdded,
    Seat,
    Side,
    TooSmall,
    TooLarge,
    MissedWin,
    /// A losing move, by what its reply does.
    Move(Option<Discriminant<Clue>>),
}
