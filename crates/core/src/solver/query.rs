//! The questions that the rest of the program may put to the search.

use std::cell::RefCell;

use super::needs::needs_of;
use super::search::{ENDLESS, Search};
use super::table::Table;
use crate::sequence::{Number, NumberSet, Player, Position};
use crate::task::pause;

/// A few milliseconds of search.
const SLICE: u64 = 200_000;

/// How long Creator has to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    WholeGame,
    /// Creator may claim this many more numbers; otherwise the verdict goes to Breaker.
    Within(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Player,
    /// The winner still wins if the loser is given every free number outside this set.
    pub zone: NumberSet,
    /// A winning move, where the winner is to move and the search needed one.
    pub best: Option<Number>,
}

/// A limit on work, in steps and not in time, so that every device reaches the same answer.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    left: u64,
    since_pause: u64,
}

impl Allowance {
    pub const UNLIMITED: Self = Self::steps(u64::MAX);

    pub const fn steps(left: u64) -> Self {
        Self { left, since_pause: 0 }
    }

    /// Counts work done, and pauses after each slice of it. `None` once nothing is left.
    async fn spend(&mut self, steps: u64) -> Option<()> {
        self.left = self.left.saturating_sub(steps);
        self.since_pause += steps;
        if self.since_pause >= SLICE {
            self.since_pause = 0;
            pause().await;
        }
        (self.left > 0).then_some(())
    }
}

/// Answers questions about positions, and remembers what it learns. Tasks may share one.
#[derive(Default)]
pub struct Solver {
    table: RefCell<Table>,
}

impl Solver {
    /// Who wins with best play, or `None` if the allowance runs out.
    pub async fn ask(
        &self,
        position: &Position,
        horizon: Horizon,
        allowance: &mut Allowance,
    ) -> Option<Verdict> {
        let horizon = match horizon {
            Horizon::WholeGame => ENDLESS,
            Horizon::Within(claims) => claims.min(ENDLESS.into()) as u8,
        };
        match position.rules.n() {
            ..=64 => self.search::<1>(position, horizon, allowance).await,
            _ => self.search::<4>(position, horizon, allowance).await,
        }
    }

    async fn search<const W: usize>(
        &self,
        position: &Position,
        horizon: u8,
        allowance: &mut Allowance,
    ) -> Option<Verdict> {
        let needs = needs_of::<W>(position);
        allowance.spend(4 * needs.len() as u64).await?;
        let mut search = Search::new(needs, position.to_move, horizon, &self.table.borrow());
        loop {
            let mut steps = SLICE;
            let found = search.run(&mut self.table.borrow_mut(), &mut steps);
            let may_go_on = allowance.spend(SLICE - steps).await;
            if let Some(found) = found {
                return Some(Verdict {
                    winner: found.winner,
                    zone: NumberSet(found.zone.resize() & position.free().0),
                    best: found.best.map(|index| Number::from_index(index.into())),
                });
            }
            may_go_on?;
        }
    }
}
