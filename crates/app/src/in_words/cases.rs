//! The grids of cases: their titles, and each cell's letter and name.

use serde::{Deserialize, Serialize};
use turnwise_core::cases::{Evidence, GameKind, Known};
use turnwise_core::sequence::GameResult;
use turnwise_core::{Board, Player, Rules};

use crate::catalogue::{Fill, Gap, Piece, pieces};
use crate::say;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CaseState {
    NotRun,
    Running,
    Open,
    Known(Known),
}

impl From<Option<Known>> for CaseState {
    fn from(known: Option<Known>) -> Self {
        known.map_or(Self::Open, Self::Known)
    }
}

pub fn grid_title(kind: GameKind) -> String {
    match kind.board {
        Board::Wrap => say!(cases_grid_circle, first = kind.first),
        _ => say!(cases_grid_line, first = kind.first),
    }
}

/// The letters that cells show. They are looked up in the catalogue once, and then used for many cells.
pub struct Letters {
    creator: String,
    creator_inferred: String,
    breaker: String,
    breaker_inferred: String,
    tie: String,
}

impl Letters {
    /// A small letter is for a case that was not itself searched.
    pub fn say() -> Self {
        Self {
            creator: say!(case_creator),
            creator_inferred: say!(case_creator_inferred),
            breaker: say!(case_breaker),
            breaker_inferred: say!(case_breaker_inferred),
            tie: "=".to_owned(),
        }
    }

    /// The letters for a file, which has a letter for a tie too, and explains it in its key.
    pub fn for_a_file() -> Self {
        Self { tie: say!(variant_file_tie), ..Self::say() }
    }

    /// Unless `shows_method`, a letter tells only who wins, and not whether the case was searched.
    pub fn showing_method(shows_method: bool) -> Self {
        let all = Self::say();
        if shows_method {
            return all;
        }
        Self { creator_inferred: all.creator.clone(), breaker_inferred: all.breaker.clone(), ..all }
    }

    pub fn of(&self, state: CaseState) -> &str {
        match state {
            CaseState::NotRun => "",
            CaseState::Running => "…",
            CaseState::Open => "?",
            CaseState::Known(Known { result: GameResult::Tie, .. }) => &self.tie,
            CaseState::Known(Known { result: GameResult::Wins(winner), evidence }) => match winner {
                Player::Creator if evidence.is_by_search() => &self.creator,
                Player::Creator => &self.creator_inferred,
                Player::Breaker if evidence.is_by_search() => &self.breaker,
                Player::Breaker => &self.breaker_inferred,
            },
        }
    }
}

/// Who wins a case, and how that is known.
pub fn case_name(rules: Rules, state: CaseState) -> String {
    name(&board_name(&rules.n(), rules.k(), GameKind::of(rules)), state)
}

/// The [`case_name`] of each cell in one row of a grid.
///
/// The grids have up to 15,000 cells, and most differ from their neighbours only in n. So a run of cells in one
/// state is said once, with a gap for n.
pub fn case_names(row: &[(Rules, CaseState)]) -> Vec<String> {
    let Some(&(first, _)) = row.first() else { return Vec::new() };
    let any_n = board_name(&Gap(0), first.k(), GameKind::of(first));
    let mut names = Vec::new();
    for run in row.chunk_by(|(_, state), (_, next_state)| state == next_state) {
        let (_, state) = run[0];
        let pattern = name(&any_n, state);
        let pattern = pieces(&pattern);
        names.extend(run.iter().map(|(rules, _)| with_n(&pattern, rules.n())));
    }
    names
}

/// Names a board from the parts of its [`Rules`], for places where the variant need not be mentioned.
pub(super) fn board_name(n: &dyn Fill, k: usize, kind: GameKind) -> String {
    match kind.board {
        Board::Wrap => say!(name_rules_circle, n, k, first = kind.first),
        _ => say!(name_rules_line, n, k, first = kind.first),
    }
}

fn name(rules: &dyn Fill, state: CaseState) -> String {
    match state {
        CaseState::NotRun => say!(case_not_run, rules),
        CaseState::Running => say!(case_running, rules),
        CaseState::Open => say!(case_open, rules),
        CaseState::Known(Known { result: GameResult::Tie, .. }) => say!(case_tied, rules),
        CaseState::Known(Known { result: GameResult::Wins(winner), evidence }) => match evidence {
            Evidence::Solved => say!(case_solved, rules, winner),
            Evidence::ProofChecked => say!(case_checked, rules, winner),
            Evidence::ErdosSelfridge => say!(case_by_count, rules, winner),
            Evidence::Beck => say!(case_by_beck, rules, winner),
            Evidence::Implied(other) => say!(case_implied, rules, winner, other),
            Evidence::StandardGame => say!(case_by_standard_game, rules, winner),
        },
    }
}

fn with_n(pattern: &[Piece], n: usize) -> String {
    let n = n.to_string();
    let text = |piece| match piece {
        Piece::Text(text) => text,
        Piece::Gap(_) => n.as_str(),
    };
    pattern.iter().copied().map(text).collect()
}
