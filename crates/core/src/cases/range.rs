//! A block of the table.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::sequence::{BOARDS, Board, PLAYERS, Player, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseRange {
    pub n: RangeInclusive<usize>,
    pub k: RangeInclusive<usize>,
    /// `None` is both.
    pub board: Option<Board>,
    pub first: Option<Player>,
}

impl Default for CaseRange {
    fn default() -> Self {
        Self { n: 3..=40, k: 3..=7, board: None, first: None }
    }
}

impl CaseRange {
    /// Each kind of game has a grid of its own.
    pub fn kinds(&self) -> impl Iterator<Item = (Board, Player)> {
        let all = BOARDS.into_iter().flat_map(|board| PLAYERS.map(move |first| (board, first)));
        all.filter(|&(board, first)| {
            self.board.unwrap_or(board) == board && self.first.unwrap_or(first) == first
        })
    }

    /// A row of a grid, with `None` where the board is shorter than the sequence.
    pub fn row(
        &self,
        (board, first): (Board, Player),
        k: usize,
    ) -> impl Iterator<Item = Option<Rules>> + use<> {
        self.n.clone().map(move |n| Rules::new(n, k, board, first).ok())
    }

    /// By k, so that the quick cases come first.
    pub fn cases(&self) -> impl Iterator<Item = Rules> {
        self.k.clone().flat_map(move |k| self.kinds().flat_map(move |kind| self.row(kind, k).flatten()))
    }

    /// Gives each case's place among [`Self::cases`].
    pub fn places(&self) -> impl Fn(Rules) -> usize {
        let in_row = |k: usize| (self.n.end() + 1).saturating_sub(k.max(*self.n.start()));
        move |rules| {
            let kind = self.kinds().position(|kind| kind == (rules.board(), rules.first())).unwrap_or(0);
            let before: usize = (*self.k.start()..rules.k()).map(in_row).sum();
            before * self.kinds().count()
                + kind * in_row(rules.k())
                + rules.n().saturating_sub(rules.k().max(*self.n.start()))
        }
    }

    pub fn name_of((board, first): (Board, Player)) -> String {
        format!("{}, {first} first", if board == Board::Line { "Line" } else { "Circle" })
    }
}
