//! A variant's stored table: each cell, and the least n with which a sequence can be forced.

use serde::{Deserialize, Serialize};
use turnwise_core::cases::{CaseRange, GameKind, How, Known};
use turnwise_core::variants::{Variant, VariantTable, Verdict};
use turnwise_core::{Board, Player, Rules};

use super::cases::{CaseState, grid_title};
use super::cases_thresholds::{Least, in_a_cell};
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeastWins {
    /// It introduces `leasts`, which are for the range's first kind of game.
    pub lead: String,
    pub leasts: Vec<Least>,
    /// Every kind of game, and what is published, in the Markdown of [`crate::prose`].
    pub text: String,
}

pub fn state(table: &VariantTable, variant: Variant, rules: Rules) -> CaseState {
    let Some(record) = table.settled_by(variant, rules) else { return CaseState::Open };
    let how = if record.rules == rules { How::Solved } else { How::Implied(record.rules) };
    match record.verdict {
        Verdict::Wins(winner) => CaseState::Known(Known { winner, how }),
        Verdict::Tie => CaseState::Tied,
    }
}

pub fn least_wins(table: &VariantTable, variant: Variant, range: &CaseRange) -> LeastWins {
    let kind =
        GameKind { board: range.board.unwrap_or(Board::Line), first: range.first.unwrap_or(Player::Creator) };
    let mut text = table_row("k", range.kinds().map(grid_title));
    for k in range.k.clone() {
        let cells = range.kinds().map(|kind| in_a_cell(table.least_win(variant, kind, k)));
        text += &table_row(&k.to_string(), cells);
    }
    LeastWins {
        lead: lead(variant, kind),
        leasts: range.k.clone().map(|k| Least::new(table.least_win(variant, kind, k), kind, k)).collect(),
        text: format!("{text}\n{}\n\n{}", say!(least_open), published(variant)),
    }
}

fn table_row(head: &str, cells: impl Iterator<Item = String>) -> String {
    format!("| {head} | {} |\n", cells.collect::<Vec<_>>().join(" | "))
}

fn lead(variant: Variant, GameKind { board, first }: GameKind) -> String {
    match (variant, board) {
        (Variant::BOTH, Board::Wrap) => say!(least_lead_both_circle),
        (Variant::BOTH, _) => say!(least_lead_both_line),
        (_, Board::Wrap) => say!(least_lead_circle, first),
        _ => say!(least_lead_line, first),
    }
}

fn published(variant: Variant) -> String {
    match variant.published_bounds() {
        Some(bounds) => say!(least_published, least = bounds.start(), most = bounds.end()),
        None => say!(least_published_both),
    }
}
