//! A whole strategy, as lines of text that unfold.

use serde::{Deserialize, Serialize};
use turnwise_core::coach::{Argument, Branch, Strategy};
use turnwise_core::sequence::NumberSet;
use turnwise_core::{Board, Number};

use super::coach::argument;
use crate::say;
use crate::words::{runs, sentences};

/// More mirror images than this are counted, and not listed.
const IMAGES_NAMED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    /// In the Markdown of [`crate::prose`].
    pub text: String,
    pub inside: Vec<Outline>,
}

/// `strategy` is `None` where it was too long to find.
pub fn outline(strategy: Option<&Strategy>) -> Outline {
    let Some(strategy) = strategy else {
        return Outline { text: say!(outline_too_long), inside: Vec::new() };
    };
    let &Strategy { rules, winner, .. } = strategy;
    Outline {
        text: say!(outline_head, winner, rules, loser = winner.opponent()),
        inside: outlines(&strategy.branches, strategy),
    }
}

fn outlines(branches: &[Branch], strategy: &Strategy) -> Vec<Outline> {
    let outline =
        |branch| Outline { text: advice(branch, strategy), inside: outlines(&branch.then, strategy) };
    branches.iter().map(outline).collect()
}

fn advice(branch: &Branch, strategy: &Strategy) -> String {
    let &Branch { replies, alike, answer, .. } = branch;
    let mut said = Vec::new();
    if replies.is_empty() {
        said.push(say!(outline_opening, answer));
    } else {
        said.push(say!(outline_reply, loser = strategy.winner.opponent(), replies = listed(replies), answer));
    }
    if branch.argument != Argument::OnlySearch {
        said.push(argument(&branch.argument, strategy.winner, answer));
    }
    if !alike.is_empty() {
        said.push(images(alike, strategy.rules.board()));
    }
    sentences(said)
}

fn images(alike: NumberSet, board: Board) -> String {
    let count = alike.len();
    let are_many = count > IMAGES_NAMED;
    match board {
        Board::Line if are_many => say!(outline_mirror_many, count),
        Board::Line => say!(outline_mirror, numbers = listed(alike)),
        _ if are_many => say!(outline_turned_many, count),
        _ => say!(outline_turned, numbers = listed(alike)),
    }
}

fn listed(numbers: NumberSet) -> String {
    runs(numbers.iter().map(Number::get))
}
