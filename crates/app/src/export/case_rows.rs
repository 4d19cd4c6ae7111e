//! Cases for programs to read, one to a row. The fields and their values are the same in every language.

use serde::Serialize;
use turnwise_core::cases::{GameKind, Threshold, format_version};
use turnwise_core::sequence::{GameResult, Variant};
use turnwise_core::{Board, Player, Rules};

#[derive(Serialize)]
pub struct CaseRow {
    /// The variant. This column is left out for the standard game.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Variant>,
    n: usize,
    k: usize,
    board: Board,
    first: Player,
    winner: &'static str,
    /// How the result is known. This column is left out for an experiment.
    #[serde(skip_serializing_if = "Option::is_none")]
    how: Option<String>,
}

impl CaseRow {
    pub fn new(rules: Rules, result: Option<GameResult>, how: Option<String>) -> Self {
        Self {
            rules: Some(rules.variant()).filter(|variant| !variant.is_standard()),
            n: rules.n(),
            k: rules.k(),
            board: rules.board(),
            first: rules.first(),
            winner: result.map_or("unknown", GameResult::name),
            how,
        }
    }
}

/// The least winning n for one k. `least_n` is empty if it is not known, and `at_most` is empty if no win is known.
#[derive(Serialize)]
pub struct LeastRow {
    rules: Variant,
    k: usize,
    board: Board,
    first: Player,
    least_n: Option<usize>,
    at_least: usize,
    at_most: Option<usize>,
}

impl LeastRow {
    pub fn new(k: usize, GameKind { variant, board, first }: GameKind, threshold: Threshold) -> Self {
        let Threshold { at_least, at_most } = threshold;
        Self { rules: variant, k, board, first, least_n: threshold.exact(), at_least, at_most }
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

pub fn as_json(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("it has only numbers and words") + "\n"
}

/// A table of cases as JSON. For the standard game, `version` and `rules` are left out.
#[derive(Serialize)]
pub struct CasesDocument {
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Variant>,
    cases: Vec<CaseRow>,
}

impl CasesDocument {
    pub fn new(variant: Variant, cases: Vec<CaseRow>) -> Self {
        let rules = Some(variant).filter(|variant| !variant.is_standard());
        Self { version: rules.map(format_version), rules, cases }
    }
}

#[derive(Serialize)]
pub struct LeastDocument {
    pub least: Vec<LeastRow>,
}
