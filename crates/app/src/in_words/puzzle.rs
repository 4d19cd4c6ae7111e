//! What a puzzle asks, and its hint.

use serde::{Deserialize, Serialize};
use turnwise_core::coach::{Advice, Aim, NoPuzzle, Puzzle};

use crate::catalogue::{and_list, sentences};
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleWords {
    /// What is asked, or why nothing is.
    pub headline: String,
    /// `None` where the position is no puzzle.
    pub hint: Option<String>,
}

pub fn puzzle_words(puzzle: Result<Puzzle, NoPuzzle>) -> PuzzleWords {
    match puzzle {
        Ok(puzzle) => PuzzleWords { headline: aim(puzzle.aim), hint: Some(hint(&puzzle)) },
        Err(no_puzzle) => PuzzleWords { headline: refusal(no_puzzle), hint: None },
    }
}

fn aim(aim: Aim) -> String {
    match aim {
        Aim::WinIn(claims) => say!(puzzle_win_in, claims),
        Aim::Save => say!(puzzle_save),
    }
}

fn hint(puzzle: &Puzzle) -> String {
    let advice = match puzzle.advice {
        Advice::Finish => say!(puzzle_finish),
        Advice::OnlyThreats => say!(puzzle_only_threats),
        Advice::Threat => say!(puzzle_threat),
        Advice::Quiet => say!(puzzle_quiet),
        Advice::Foresee => say!(puzzle_foresee),
    };
    sentences([advice, say!(puzzle_choices, choices = and_list(&puzzle.choices))])
}

fn refusal(no_puzzle: NoPuzzle) -> String {
    match no_puzzle {
        NoPuzzle::Over => say!(puzzle_over),
        NoPuzzle::Lost(mover) => say!(puzzle_lost, mover),
        NoPuzzle::TooHard => say!(puzzle_too_hard),
    }
}

pub fn grade_name(grade: usize) -> String {
    match grade {
        1 => say!(puzzle_easy),
        2 => say!(puzzle_medium),
        _ => say!(puzzle_hard),
    }
}
