//! Who wins each empty board under a variant's rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rules::{Variant, Verdict};
use crate::cases::{GameKind, RecordError};
use crate::sequence::{Board, N_RANGE, Player, Rules};

/// The results that `turnwise cases` wrote, one to a line.
pub const STORED_VARIANTS: &str = include_str!("../../data/variants.jsonl");

/// A case that a search has solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VariantRecord {
    /// The rules that it holds for, and no others.
    pub variant: Variant,
    /// The board.
    pub rules: Rules,
    /// The result with best play.
    pub verdict: Verdict,
}

#[derive(Deserialize)]
struct Heading {
    version: Option<u32>,
    rules: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Line {
    version: u32,
    rules: String,
    #[serde(flatten)]
    board: Rules,
    winner: String,
    #[serde(default, skip_serializing)]
    moves: Vec<u16>,
}

impl VariantRecord {
    /// A release that knows only the standard rules refuses this version.
    pub const VERSION: u32 = 2;

    /// Reads a line of a table's file, or one that `turnwise solve` printed. `None` for a search that was stopped.
    pub fn parse(line: &str) -> Result<Option<Self>, RecordError> {
        let heading: Heading = serde_json::from_str(line).map_err(RecordError::NotAResult)?;
        let name = heading.rules.unwrap_or_else(|| "standard".into());
        let variant = Variant::named(&name).ok_or(RecordError::OtherRules(name))?;
        if let Some(version) = heading.version.filter(|&version| version != Self::VERSION) {
            return Err(RecordError::OtherVersion(version));
        }
        let line: Line = serde_json::from_str(line).map_err(RecordError::NotAResult)?;
        if !line.moves.is_empty() {
            return Err(RecordError::HasMoves);
        }
        if line.winner == "unknown" {
            return Ok(None);
        }
        // Where both build, the second player cannot win: the first would steal the strategy.
        let builder = if variant == Variant::BOTH { line.board.first() } else { Player::Creator };
        let possible = [Verdict::Wins(builder), variant.without_a_sequence()];
        let verdict = possible.into_iter().find(|verdict| verdict.name() == line.winner).ok_or_else(|| {
            let [one, other] = possible.map(Verdict::name);
            RecordError::NotAResult(serde::de::Error::custom(format!("its winner must be {one} or {other}")))
        })?;
        Ok(Some(Self { variant, rules: line.board, verdict }))
    }

    /// Its line in a table's file, with the line end.
    pub fn to_line(self) -> String {
        let line = Line {
            version: Self::VERSION,
            rules: self.variant.name().into(),
            board: self.rules,
            winner: self.verdict.name().into(),
            moves: Vec::new(),
        };
        serde_json::to_string(&line).expect("it has only numbers and words") + "\n"
    }
}

/// What is known of the least n on which a sequence can be forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeastWin {
    /// It cannot be on any smaller board.
    pub at_least: usize,
    /// The least board on which it is known that it can.
    pub at_most: Option<usize>,
}

/// Solved cases, and what follows from them under the same rules.
#[derive(Clone, Debug, Default)]
pub struct VariantTable(BTreeMap<(Variant, Rules), Verdict>);

impl VariantTable {
    /// The results that come with Turnwise.
    pub fn stored() -> Self {
        let records = STORED_VARIANTS.lines().filter_map(|line| VariantRecord::parse(line).ok()?);
        Self(records.map(|record| ((record.variant, record.rules), record.verdict)).collect())
    }

    /// Whether the record is news. It fails with the record that it contradicts.
    pub fn add(&mut self, record: VariantRecord) -> Result<bool, VariantRecord> {
        match self.settled_by(record.variant, record.rules) {
            Some(known) if known.verdict != record.verdict => Err(known),
            _ => Ok(self.0.insert((record.variant, record.rules), record.verdict).is_none()),
        }
    }

    /// The solved case that settles this one: itself, or another with the same result.
    pub fn settled_by(&self, variant: Variant, rules: Rules) -> Option<VariantRecord> {
        let solved = |rules| Some(VariantRecord { variant, rules, verdict: *self.0.get(&(variant, rules))? });
        // A longer line only helps Creator. Where both build it helps both, so nothing follows.
        if variant == Variant::BOTH || rules.board() != Board::Line {
            return solved(rules);
        }
        let lines = N_RANGE.filter_map(|n| solved(GameKind::of(rules).case(n, rules.k())?));
        solved(rules).or_else(|| {
            lines.into_iter().find(|line| {
                (line.verdict == Verdict::Wins(Player::Creator)) == (line.rules.n() < rules.n())
            })
        })
    }

    /// The least board of a kind on which a sequence of `k` can be forced.
    pub fn least_win(&self, variant: Variant, kind: GameKind, k: usize) -> LeastWin {
        let boards = || N_RANGE.filter_map(|n| kind.case(n, k));
        let is_forced = |rules| Some(self.settled_by(variant, rules)?.verdict != variant.without_a_sequence());
        LeastWin {
            at_least: boards().find(|&rules| is_forced(rules) != Some(false)).map_or(N_RANGE.end() + 1, Rules::n),
            at_most: boards().find(|&rules| is_forced(rules) == Some(true)).map(Rules::n),
        }
    }
}
