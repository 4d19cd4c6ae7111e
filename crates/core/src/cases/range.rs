//! A block of the table.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::sequence::{BOARDS, Board, PLAYERS, Player, Rules, Variant};

/// A game's rules apart from n and k. Each kind has a grid of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameKind {
    /// Which game is played.
    pub variant: Variant,
    /// A line or a circle.
    pub board: Board,
    /// Who starts.
    pub first: Player,
}

impl GameKind {
    /// The grid in which a case stands.
    pub fn of(rules: Rules) -> Self {
        Self { variant: rules.variant(), board: rules.board(), first: rules.first() }
    }

    /// `None` if there is no such game, as when the board is shorter than the sequence.
    pub fn case(self, n: usize, k: usize) -> Option<Rules> {
        Some(Rules::new(n, k, self.board, self.first).ok()?.with_variant(self.variant))
    }
}

/// The cases that a page shows, or a command works on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseRange {
    /// Which game is played.
    pub variant: Variant,
    /// The boards' sizes: a grid's columns.
    pub n: RangeInclusive<usize>,
    /// The sequences' lengths: a grid's rows.
    pub k: RangeInclusive<usize>,
    /// The kind of board, or `None` for both.
    pub board: Option<Board>,
    /// Who starts, or `None` for both.
    pub first: Option<Player>,
}

impl Default for CaseRange {
    fn default() -> Self {
        Self { variant: Variant::Standard, n: 3..=40, k: 3..=7, board: None, first: None }
    }
}

impl CaseRange {
    /// Its grids: lines before circles, and Creator first before Breaker first.
    pub fn kinds(&self) -> impl Iterator<Item = GameKind> {
        let variant = self.variant;
        let all =
            BOARDS.into_iter().flat_map(move |board| PLAYERS.map(|first| GameKind { variant, board, first }));
        all.filter(|kind| self.board.is_none_or(|board| board == kind.board))
            .filter(|kind| self.first.is_none_or(|first| first == kind.first))
    }

    /// A row of a grid, with `None` where the board is shorter than the sequence.
    pub fn row(&self, kind: GameKind, k: usize) -> impl Iterator<Item = Option<Rules>> + use<> {
        self.n.clone().map(move |n| kind.case(n, k))
    }

    /// Every case, by k, so that the quick ones come first.
    pub fn cases(&self) -> impl Iterator<Item = Rules> {
        self.k.clone().flat_map(move |k| self.kinds().flat_map(move |kind| self.row(kind, k).flatten()))
    }

    /// A case's place among [`Self::cases`], found without listing them. `None` if it is outside the range.
    pub fn place_of(&self, rules: Rules) -> Option<usize> {
        if !self.n.contains(&rules.n()) || !self.k.contains(&rules.k()) {
            return None;
        }
        let least_n = |k: usize| k.max(*self.n.start());
        let row_length = |k: usize| (self.n.end() + 1).saturating_sub(least_n(k));
        let grid = self.kinds().position(|kind| kind == GameKind::of(rules))?;
        let with_smaller_k =
            self.kinds().count() * (*self.k.start()..rules.k()).map(row_length).sum::<usize>();
        let in_earlier_grids = grid * row_length(rules.k());
        Some(with_smaller_k + in_earlier_grids + rules.n() - least_n(rules.k()))
    }

    /// Cuts the range by n into ranges of at most `columns` columns, to fit a page.
    pub fn bands(&self, columns: usize) -> impl Iterator<Item = Self> {
        self.n.clone().step_by(columns).map(move |from| {
            let to = (from + columns - 1).min(*self.n.end());
            Self { n: from..=to, ..self.clone() }
        })
    }
}
