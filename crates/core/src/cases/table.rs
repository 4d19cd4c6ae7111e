//! Solved cases, and the cases that they settle.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::bounds::{beck_bound, breaker_wins_by_count};
use crate::sequence::{Board, Player, Rules};

/// Written by `turnwise cases`.
pub const STORED_CASES: &str = include_str!("../../data/cases.jsonl");
const VERSION: u32 = 1;

/// One line of a table's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    #[serde(flatten)]
    pub rules: Rules,
    pub winner: Player,
    pub proof_checked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum How {
    Solved,
    ProofChecked,
    ErdosSelfridge,
    Beck,
    Implied(Rules),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    pub winner: Player,
    pub how: How,
}

#[derive(Debug, thiserror::Error)]
#[error("it says that {} wins {}, but {} wins that ({})", record.winner, record.rules, known.winner, known.how)]
pub struct Conflict {
    record: Record,
    known: Known,
}

impl fmt::Display for How {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Solved => "solved",
            Self::ProofChecked => "proof checked",
            Self::ErdosSelfridge => "by the Erdős–Selfridge bound",
            Self::Beck => "by Beck’s bound",
            Self::Implied(rules) => return write!(formatter, "implied by {rules}"),
        })
    }
}

impl Record {
    /// Also reads what `turnwise solve` prints. `None` for a search that was stopped.
    pub fn parse(line: &str) -> Result<Option<Self>, String> {
        #[derive(Deserialize)]
        #[serde(rename_all = "lowercase")]
        enum Winner {
            Creator,
            Breaker,
            Unknown,
        }
        #[derive(Deserialize)]
        struct Line {
            n: usize,
            k: usize,
            board: Board,
            first: Player,
            winner: Winner,
            #[serde(default)]
            proof_checked: bool,
            #[serde(default)]
            moves: Vec<u16>,
        }
        // A later release's line may have other fields, so these two are read first.
        #[derive(Deserialize)]
        struct Kind {
            version: Option<u32>,
            rules: Option<String>,
        }
        let unreadable = |error: serde_json::Error| {
            let reason = error.to_string();
            format!("it is not a result in JSON: {}", reason.split(" at line").next().unwrap_or_default())
        };
        let kind: Kind = serde_json::from_str(line).map_err(unreadable)?;
        if let Some(rules) = kind.rules.filter(|rules| rules != "standard") {
            return Err(format!(
                "it is for the rules “{}”, and this release knows only the standard rules",
                rules.escape_debug()
            ));
        }
        if let Some(version) = kind.version.filter(|&version| version != VERSION) {
            return Err(format!("it has format version {version}, and this release reads version {VERSION}"));
        }
        let line: Line = serde_json::from_str(line).map_err(unreadable)?;
        let rules = Rules::new(line.n, line.k, line.board, line.first).map_err(|error| error.to_string())?;
        if !line.moves.is_empty() {
            return Err("it has moves, and the table is of empty boards".into());
        }
        let winner = match line.winner {
            Winner::Creator => Player::Creator,
            Winner::Breaker => Player::Breaker,
            Winner::Unknown => return Ok(None),
        };
        Ok(Some(Self { rules, winner, proof_checked: line.proof_checked }))
    }

    pub fn to_line(self) -> String {
        #[derive(Serialize)]
        struct Line {
            version: u32,
            #[serde(flatten)]
            record: Record,
        }
        serde_json::to_string(&Line { version: VERSION, record: self }).unwrap_or_default() + "\n"
    }
}

/// Whether a Creator win at `from` gives one at `to`; and so a Breaker win at `to` gives one at `from`.
pub fn carries_over(from: Rules, to: Rules) -> bool {
    let (small, large) = (from.n(), to.n());
    // Breaker's extra first move must leave a whole copy of the small board untouched.
    let needs_spare = from.first() == Player::Creator && to.first() == Player::Breaker;
    let holds_copy = match (from.board(), to.board()) {
        (Board::Line, Board::Line) => large >= if needs_spare { 2 * small } else { small },
        (Board::Line, Board::Wrap) => large >= small + usize::from(needs_spare),
        (Board::Wrap, Board::Wrap) => large.is_multiple_of(small) && (large > small || !needs_spare),
        (Board::Wrap, Board::Line) => false,
    };
    holds_copy && to.k() <= from.k()
}

#[derive(Clone, Debug, Default)]
pub struct Table(BTreeMap<Rules, Record>);

impl Table {
    /// A test makes sure that every line is read.
    pub fn stored() -> Self {
        let records = STORED_CASES.lines().filter_map(|line| Record::parse(line).ok()?);
        Self(records.map(|record| (record.rules, record)).collect())
    }

    /// Whether the record is news.
    pub fn add(&mut self, record: Record) -> Result<bool, Conflict> {
        if let Some(known) = self.known(record.rules).filter(|known| known.winner != record.winner) {
            return Err(Conflict { record, known });
        }
        let is_news = self.0.get(&record.rules).is_none_or(|old| record.proof_checked && !old.proof_checked);
        if is_news {
            self.0.insert(record.rules, record);
        }
        Ok(is_news)
    }

    pub fn known(&self, rules: Rules) -> Option<Known> {
        let implies = |record: &&Record| match record.winner {
            Player::Creator => carries_over(record.rules, rules),
            Player::Breaker => carries_over(rules, record.rules),
        };
        let distance = |record: &&Record| {
            let other = record.rules;
            (
                other.k().abs_diff(rules.k()),
                other.board() != rules.board(),
                other.first() != rules.first(),
                other.n().abs_diff(rules.n()),
            )
        };
        let (winner, how) = match self.0.get(&rules) {
            Some(record) => {
                (record.winner, if record.proof_checked { How::ProofChecked } else { How::Solved })
            }
            None if breaker_wins_by_count(rules) => (Player::Breaker, How::ErdosSelfridge),
            None if rules.first() == Player::Creator && rules.n() > beck_bound(rules.k()) => {
                (Player::Creator, How::Beck)
            }
            None => self
                .0
                .values()
                .filter(implies)
                .min_by_key(distance)
                .map(|record| (record.winner, How::Implied(record.rules)))?,
        };
        Some(Known { winner, how })
    }

    pub fn winner(&self, n: usize, k: usize, (board, first): (Board, Player)) -> Option<Player> {
        Some(self.known(Rules::new(n, k, board, first).ok()?)?.winner)
    }
}
