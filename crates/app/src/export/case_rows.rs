//! Cases for programs to read, one to a row. The fields and their values are the same in every language.

use std::collections::BTreeMap;

use serde::Serialize;
use turnwise_core::cases::{GameKind, Threshold};
use turnwise_core::{Board, Player, Rules};

use crate::link::Keyword;

#[derive(Serialize)]
pub struct CaseRow {
    n: usize,
    k: usize,
    board: Board,
    first: Player,
    winner: &'static str,
    /// An experiment has no such column.
    #[serde(skip_serializing_if = "Option::is_none")]
    how: Option<String>,
}

impl CaseRow {
    pub fn new(rules: Rules, winner: Option<Player>, how: Option<String>) -> Self {
        Self {
            n: rules.n(),
            k: rules.k(),
            board: rules.board(),
            first: rules.first(),
            winner: winner.map_or("unknown", Keyword::word),
            how,
        }
    }
}

/// The least winning n for one k. `least_n` is empty while it is open, and `at_most` if no win is known.
#[derive(Serialize)]
pub struct LeastRow {
    rules: &'static str,
    k: usize,
    board: Board,
    first: Player,
    least_n: Option<usize>,
    at_least: usize,
    at_most: Option<usize>,
}

impl LeastRow {
    pub fn new(
        rules: &'static str,
        k: usize,
        GameKind { board, first }: GameKind,
        threshold: Threshold,
    ) -> Self {
        let Threshold { at_least, at_most } = threshold;
        Self { rules, k, board, first, least_n: threshold.exact(), at_least, at_most }
    }
}

pub fn as_csv(rows: impl Iterator<Item = impl Serialize>) -> String {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for row in rows {
        writer.serialize(row).expect("every row has the same plain fields");
    }
    let bytes = writer.into_inner().expect("it writes to memory");
    String::from_utf8(bytes).expect("every field is text")
}

/// One object, with the rows under this name.
pub fn as_json(name: &str, rows: impl Iterator<Item = impl Serialize>) -> String {
    let document = BTreeMap::from([(name, rows.collect::<Vec<_>>())]);
    serde_json::to_string(&document).expect("it has only numbers and words") + "\n"
}
