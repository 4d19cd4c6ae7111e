//! Solved cases, and the cases that they settle.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bounds::{creator_wins_by_beck, has_too_few_sequences};
use super::implications::{carries_over, standard_game_behind};
use super::solved_case::SolvedCase;
use crate::sequence::{GameResult, Player, Rules, Variant};

/// The standard game's lines of the table that comes with Turnwise. `scripts/rebuild-cases` works them out afresh.
pub const STORED_CASES: &str = include_str!("../../data/cases.jsonl");
/// The variants' lines, which `scripts/rebuild-variants` works out afresh.
pub const STORED_VARIANTS: &str = include_str!("../../data/variants.jsonl");

/// The grounds on which a case's result is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evidence {
    /// The solver searched it to the end.
    Solved,
    /// It was solved, and the checker accepted a proof.
    ProofChecked,
    /// It has too few sequences for anyone to force one.
    ErdosSelfridge,
    /// It is too large for Breaker to win.
    Beck,
    /// The winner of this solved case [carries over](carries_over) to it.
    Implied(Rules),
    /// Breaker wins the [standard game behind it](standard_game_behind).
    StandardGame,
}

impl Evidence {
    /// Whether this very case was searched.
    pub fn is_by_search(self) -> bool {
        matches!(self, Self::Solved | Self::ProofChecked)
    }
}

/// What is known of a case that is not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    /// The result with best play.
    pub result: GameResult,
    /// Why we can say so.
    pub evidence: Evidence,
}

/// A solved case whose result contradicts the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// What was refused.
    pub solved: SolvedCase,
    /// What the table knows of that case.
    pub known: Known,
}

/// Solved cases that agree with each other and with the bounds. The default has none, and knows only the bounds.
///
/// ```
/// use turnwise_core::cases::{CaseTable, Evidence};
/// use turnwise_core::{Board, Player, Rules};
///
/// let line = |n| Rules::new(n, 4, Board::Line, Player::Creator).unwrap();
/// let known = CaseTable::stored().known(line(14)).unwrap();
/// assert_eq!(known.result.winner(), Some(Player::Creator));
/// assert_eq!(known.evidence, Evidence::Implied(line(13)));
/// ```
#[derive(Clone, Debug, Default)]
pub struct CaseTable(BTreeMap<Variant, BTreeMap<Rules, SolvedCase>>);

impl CaseTable {
    /// The table that comes with Turnwise. A test makes sure that its lines are all read, and agree.
    pub fn stored() -> Self {
        let mut table = Self::default();
        let lines = STORED_CASES.lines().chain(STORED_VARIANTS.lines());
        for solved in lines.filter_map(|line| SolvedCase::parse(line, |_| true).ok()?) {
            table.insert(solved);
        }
        table
    }

    /// Adds a solved case, and says whether it is new: the first result for its rules, or the first with a checked
    /// proof.
    ///
    /// It fails, and changes nothing, if the case is known to have another result.
    pub fn add(&mut self, solved: SolvedCase) -> Result<bool, Conflict> {
        if let Some(known) = self.known(solved.rules)
            && known.result != solved.result
        {
            return Err(Conflict { solved, known });
        }
        let is_news =
            self.solved_case_for(solved.rules).is_none_or(|old| solved.proof_checked && !old.proof_checked);
        if is_news {
            self.insert(solved);
        }
        Ok(is_news)
    }

    fn insert(&mut self, solved: SolvedCase) {
        let variant = solved.rules.variant();
        let cases = self.0.entry(variant).or_default();
        cases.insert(solved.rules, solved);
        if variant == Variant::BothBuild {
            let swapped = with_sides_swapped(solved);
            cases.insert(swapped.rules, swapped);
        }
    }

    fn solved_case_for(&self, rules: Rules) -> Option<&SolvedCase> {
        self.0.get(&rules.variant())?.get(&rules)
    }

    /// What is known of a case, or `None` if it is open. Its own result is preferred to a bound, and a bound to an
    /// implication.
    pub fn known(&self, rules: Rules) -> Option<Known> {
        let without_a_sequence = rules.variant().result_without_a_sequence();
        if let Some(solved) = self.solved_case_for(rules) {
            let evidence = if solved.proof_checked { Evidence::ProofChecked } else { Evidence::Solved };
            return Some(Known { result: solved.result, evidence });
        }
        if has_too_few_sequences(rules) {
            return Some(Known { result: without_a_sequence, evidence: Evidence::ErdosSelfridge });
        }
        if creator_wins_by_beck(rules) {
            return Some(Known { result: GameResult::Wins(Player::Creator), evidence: Evidence::Beck });
        }
        if let Some(solved) = self.nearest_that_settles(rules) {
            return Some(Known { result: solved.result, evidence: Evidence::Implied(solved.rules) });
        }
        let breaker_wins_standard = self.winner(standard_game_behind(rules)?) == Some(Player::Breaker);
        breaker_wins_standard
            .then_some(Known { result: without_a_sequence, evidence: Evidence::StandardGame })
    }

    fn nearest_that_settles(&self, rules: Rules) -> Option<&SolvedCase> {
        let settling = self.0.get(&rules.variant())?.values().filter(|solved| settles(solved, rules));
        settling.min_by_key(|solved| distance(solved.rules, rules))
    }

    /// `None` for an open case, or a tie.
    pub fn winner(&self, rules: Rules) -> Option<Player> {
        self.known(rules)?.result.winner()
    }
}

fn settles(solved: &SolvedCase, rules: Rules) -> bool {
    match solved.result {
        GameResult::Wins(Player::Creator) => carries_over(solved.rules, rules),
        GameResult::Wins(Player::Breaker) => carries_over(rules, solved.rules),
        GameResult::Tie => false,
    }
}

/// Where both build, the sides differ only in name.
fn with_sides_swapped(solved: SolvedCase) -> SolvedCase {
    SolvedCase {
        rules: solved.rules.with_first(solved.rules.first().opponent()),
        result: solved.result.winner().map_or(GameResult::Tie, |side| GameResult::Wins(side.opponent())),
        ..solved
    }
}

/// How unlike two cases are. Of several solved cases that settle another, the nearest is the easiest to follow.
fn distance(one: Rules, other: Rules) -> impl Ord {
    (
        one.k().abs_diff(other.k()),
        one.board() != other.board(),
        one.first() != other.first(),
        one.n().abs_diff(other.n()),
    )
}
