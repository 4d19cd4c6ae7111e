//! A variant's solved case, as one line of JSON.

use serde::{Deserialize, Serialize};

use super::rules::{Variant, Verdict};
use crate::cases::RecordError;
use crate::sequence::{Player, Rules};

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
        let verdict =
            possible.into_iter().find(|verdict| verdict.name() == line.winner).ok_or_else(|| {
                let [one, other] = possible.map(Verdict::name);
                RecordError::NotAResult(serde::de::Error::custom(format!(
                    "its winner must be {one} or {other}"
                )))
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
