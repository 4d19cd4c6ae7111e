//! A variant's stored table: each cell, and the least n with which a sequence can be forced.

use serde::{Deserialize, Serialize};
use turnwise_core::cases::{CaseRange, GameKind, Known};
use turnwise_core::variants::{Variant, VariantTable, Verdict};
use turnwise_core::{Board, Player, Rules};

use super::cases::{CaseState, grid_title};
use super::cases_thresholds::{Least, in_a_cell};
use crate::say;
use crate::words::sentences;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeastWins {
    /// It introduces `leasts`, which are for the range's first kind of game.
    pub lead: String,
    pub leasts: Vec<Least>,
    /// Every kind of game, and what is published, in the Markdown of [`crate::prose`].
    pub text: String,
}

pub fn state(table: &VariantTable, variant: Variant, rules: Rules) -> CaseState {
    let Some((verdict, how)) = table.known(variant, rules) else { return CaseState::Open };
    match verdict {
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
        text: format!("{text}\n{}\n\n{}\n\n{}", notes(range), say!(least_search_further), published(variant)),
    }
}

/// What a reader of the least n must be told, in plain text.
pub fn notes(range: &CaseRange) -> String {
    let has_circles = range.kinds().any(|kind| kind.board == Board::Wrap);
    sentences([say!(least_open)].into_iter().chain(has_circles.then(|| say!(least_larger_circles))))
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
