//! The claims of the slides, each with a verdict that is derived from the table.

use std::ops::RangeInclusive;

use super::range::GameKind;
use super::strategy_two::strategy_two_moves;
use super::table::CaseTable;
use super::thresholds::Threshold;
use crate::sequence::{Board, K_RANGE, N_RANGE, Number, PLAYERS, Player, Position, Rules, Variant};

/// The slides begin at k=3.
const FIRST_K: usize = 3;
/// The least n that the slides give for k=3, and for k=4.
const CLAIMED_FOR_THREE: usize = 5;
const CLAIMED_FOR_FOUR: usize = 15;
/// Strategy II is searched for well past the slides' 15, and no further, since the search is exhaustive.
const LARGEST_LINE_TRIED: usize = 20;
/// The stored table has solved circles up to k=7.
const CIRCLES_TRIED: RangeInclusive<usize> = 4..=7;

/// What a table says about each thing that the slides claim. Their game is on a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlideClaims {
    /// The least winning n with Creator first.
    pub moving_first: Growth,
    /// The least winning n with Breaker first.
    pub moving_second: Growth,
    /// `None` if Strategy II wins on none of the lines tried.
    pub strategy_two: Option<StrategyTwoWin>,
    /// The first reversal for each k and first player that has one.
    pub reversals: Vec<Reversal>,
}

/// How the least winning n on a line grows with k.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Growth {
    /// For k = 3, 4 and so on, for as long as it is known exactly.
    pub least_n: Vec<usize>,
    /// What is known for [`Self::next_k`].
    pub next: Threshold,
}

/// The shortest line on which Strategy II wins, with k=4 and Creator first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrategyTwoWin {
    /// That line.
    pub rules: Rules,
    /// Each first move with which it wins.
    pub openings: Vec<Number>,
}

/// Creator wins on a circle, and loses on the next larger one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reversal {
    /// The smaller circle.
    pub won: Rules,
    /// The larger one.
    pub lost: Rules,
}

impl SlideClaims {
    /// Reads the table, and searches for Strategy II afresh.
    pub fn check(table: &CaseTable) -> Self {
        let circles = CIRCLES_TRIED.flat_map(|k| PLAYERS.map(|first| (k, first)));
        Self {
            moving_first: Growth::on_a_line(table, Player::Creator),
            moving_second: Growth::on_a_line(table, Player::Breaker),
            strategy_two: least_win_by_strategy_two(),
            reversals: circles.filter_map(|(k, first)| first_reversal(table, k, first)).collect(),
        }
    }

    /// Whether the least n for k=3 is the slides' 5.
    pub fn three_needs_five(&self) -> bool {
        self.moving_first.least_for(3) == Some(CLAIMED_FOR_THREE)
    }

    /// Whether the least n for k=4 is the slides' 15, if Creator keeps to Strategy II.
    pub fn strategy_two_needs_fifteen(&self) -> bool {
        self.strategy_two.as_ref().is_some_and(|win| win.rules.n() == CLAIMED_FOR_FOUR)
    }

    /// Whether Creator needs a longer line when moving second, for each k where both are known.
    pub fn second_needs_more(&self) -> bool {
        let mut pairs = self.moving_first.least_n.iter().zip(&self.moving_second.least_n);
        pairs.all(|(first, second)| first < second)
    }
}

impl Growth {
    fn on_a_line(table: &CaseTable, first: Player) -> Self {
        let kind = GameKind { variant: Variant::Standard, board: Board::Line, first };
        let least_n: Vec<usize> =
            (FIRST_K..=*K_RANGE.end()).map_while(|k| table.threshold(k, kind).exact()).collect();
        let next = table.threshold(FIRST_K + least_n.len(), kind);
        Self { least_n, next }
    }

    /// Each k whose least n is known, ascending.
    pub fn known_k(&self) -> std::ops::Range<usize> {
        FIRST_K..self.next_k()
    }

    /// The first k whose least n is open.
    pub fn next_k(&self) -> usize {
        FIRST_K + self.least_n.len()
    }

    /// `None` outside [`Self::known_k`].
    pub fn least_for(&self, k: usize) -> Option<usize> {
        self.least_n.get(k.checked_sub(FIRST_K)?).copied()
    }

    /// Whether the least n triples with each k, which is our reading of a formula that is missing from the slides.
    pub fn triples(&self) -> bool {
        self.least_n.windows(2).all(|pair| pair[1] == 3 * pair[0])
    }

    /// Whether the least n at least doubles with each k, which is our reading of the slides' "grows quickly".
    pub fn at_least_doubles(&self) -> bool {
        self.least_n.windows(2).all(|pair| pair[1] >= 2 * pair[0])
    }
}

fn least_win_by_strategy_two() -> Option<StrategyTwoWin> {
    let kind = GameKind { variant: Variant::Standard, board: Board::Line, first: Player::Creator };
    let lines = (1..=LARGEST_LINE_TRIED).filter_map(|n| kind.case(n, 4));
    lines
        .map(|rules| StrategyTwoWin { rules, openings: strategy_two_moves(&Position::opening(rules)) })
        .find(|win| !win.openings.is_empty())
}

fn first_reversal(table: &CaseTable, k: usize, first: Player) -> Option<Reversal> {
    let kind = GameKind { variant: Variant::Standard, board: Board::Wrap, first };
    (k..*N_RANGE.end()).find_map(|n| {
        let won = kind.case(n, k)?;
        let lost = kind.case(n + 1, k)?;
        let is_reversal =
            table.winner(won) == Some(Player::Creator) && table.winner(lost) == Some(Player::Breaker);
        is_reversal.then_some(Reversal { won, lost })
    })
}
