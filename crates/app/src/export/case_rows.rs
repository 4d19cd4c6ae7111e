//! Cases for programs to read, one to a row. The fields and their values are the same in every language.

use serde::Serialize;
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

pub fn as_csv(rows: impl Iterator<Item = impl Serialize>) -> String {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for row in rows {
        writer.serialize(row).expect("every row has the same plain fields");
    }
    let bytes = writer.into_inner().expect("it writes to memory");
    String::from_utf8(bytes).expect("every field is text")
}

pub fn as_json(rows: impl Iterator<Item = CaseRow>) -> String {
    #[derive(Serialize)]
    struct Document {
        cases: Vec<CaseRow>,
    }
    serde_json::to_string(&Document { cases: rows.collect() }).expect("it has only numbers and words") + "\n"
}
