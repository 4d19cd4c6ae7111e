//! Solved cases, and the cases that they settle.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bounds::{breaker_wins_by_count, creator_wins_by_beck};
use super::implications::carries_over;
use super::record::Record;
use crate::sequence::{Player, Rules};

/// The lines of the table that comes with Turnwise. `scripts/rebuild-cases` works them out afresh.
pub const STORED_CASES: &str = include_str!("../../data/cases.jsonl");

/// The grounds on which a case's winner is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum How {
    /// The solver searched it to the end.
    Solved,
    /// It was solved, and the checker accepted a proof.
    ProofChecked,
    /// It has too few sequences for Creator to win.
    ErdosSelfridge,
    /// It is too large for Breaker to win.
    Beck,
    /// The winner of this solved case [carries over](carries_over) to it.
    Implied(Rules),
}

impl How {
    /// Whether this very case was searched.
    pub fn is_by_search(self) -> bool {
        matches!(self, Self::Solved | Self::ProofChecked)
    }
}

/// What is known of a case that is not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    /// Who wins with best play.
    pub winner: Player,
    /// Why we can say so.
    pub how: How,
}

/// A record that gives a case to the wrong player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// What was refused.
    pub record: Record,
    /// What the table knows of that case.
    pub known: Known,
}

/// Records that agree with each other and with the bounds. The default has none, and knows only the bounds.
///
/// ```
/// use turnwise_core::cases::{CaseTable, How};
/// use turnwise_core::{Board, Player, Rules};
///
/// let line = |n| Rules::new(n, 4, Board::Line, Player::Creator).unwrap();
/// let known = CaseTable::stored().known(line(14)).unwrap();
/// assert_eq!(known.winner, Player::Creator);
/// assert_eq!(known.how, How::Implied(line(13)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct CaseTable(BTreeMap<Rules, Record>);

impl CaseTable {
    /// The table of [`STORED_CASES`]. A test makes sure that its lines are all read, and agree.
    pub fn stored() -> Self {
        let records = STORED_CASES.lines().filter_map(|line| Record::parse(line).ok()?);
        Self(records.map(|record| (record.rules, record)).collect())
    }

    /// Says whether the record is news: the first of its case, or the first with a checked proof.
    ///
    /// It fails, and changes nothing, if the other player is known to win.
    pub fn add(&mut self, record: Record) -> Result<bool, Conflict> {
        if let Some(known) = self.known(record.rules)
            && known.winner != record.winner
        {
            return Err(Conflict { record, known });
        }
        let is_news = match self.0.get(&record.rules) {
            Some(old) => record.proof_checked && !old.proof_checked,
            None => true,
        };
        if is_news {
            self.0.insert(record.rules, record);
        }
        Ok(is_news)
    }

    /// `None` for an open case. Its own record is preferred to a bound, and a bound to an implication.
    pub fn known(&self, rules: Rules) -> Option<Known> {
        if let Some(record) = self.0.get(&rules) {
            let how = if record.proof_checked { How::ProofChecked } else { How::Solved };
            return Some(Known { winner: record.winner, how });
        }
        if breaker_wins_by_count(rules) {
            return Some(Known { winner: Player::Breaker, how: How::ErdosSelfridge });
        }
        if creator_wins_by_beck(rules) {
            return Some(Known { winner: Player::Creator, how: How::Beck });
        }
        let settling = self.0.values().filter(|record| settles(record, rules));
        let nearest = settling.min_by_key(|record| distance(record.rules, rules))?;
        Some(Known { winner: nearest.winner, how: How::Implied(nearest.rules) })
    }

    /// `None` for an open case.
    pub fn winner(&self, rules: Rules) -> Option<Player> {
        Some(self.known(rules)?.winner)
    }
}

fn settles(record: &Record, rules: Rules) -> bool {
    match record.winner {
        Player::Creator => carries_over(record.rules, rules),
        Player::Breaker => carries_over(rules, record.rules),
    }
}

/// Of several records that settle a case, the most like it is the easiest for a reader to follow.
fn distance(one: Rules, other: Rules) -> impl Ord {
    (
        one.k().abs_diff(other.k()),
        one.board() != other.board(),
        one.first() != other.first(),
        one.n().abs_diff(other.n()),
    )
}
