//! What `turnwise solve` reports in the same way under all rules.

use std::collections::BTreeSet;
use std::fmt::Display;

use serde::Serialize;
use turnwise_app::words::join;
use turnwise_core::{Number, Player};

pub const STOPPED: &str = "The winner is unknown: the search was stopped.";

/// What is known of the moves so far.
#[derive(Default, Serialize)]
pub struct ProvedMoves {
    pub winning: BTreeSet<Number>,
    pub losing: BTreeSet<Number>,
}

impl ProvedMoves {
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let found = [(&self.winning, "win"), (&self.losing, "lose")]
            .into_iter()
            .filter(|(moves, _)| !moves.is_empty());
        found.map(|(moves, result)| format!("Proved so far: these moves {result}: {}.", join(moves, ", ")))
    }
}

pub fn position_line(board: impl Display, moves: &[Number]) -> String {
    match moves {
        [] => format!("{board}."),
        moves => format!("{board}, after {}.", join(moves, "-")),
    }
}

pub fn moves_line(mover: Player, winning_moves: Option<&[Number]>) -> String {
    match winning_moves {
        Some([]) => format!("{mover} is to move, and has no winning move."),
        Some(moves) => format!("{mover} is to move, and wins by taking: {}.", join(moves, ", ")),
        None => "The search was stopped before it had tried every move.".to_owned(),
    }
}
