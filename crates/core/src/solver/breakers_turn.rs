//! Breaker's turn at the root of a search, where it may be half over, and where the caller wants its numbers.

use itertools::Itertools;

use super::allowance::Allowance;
use super::defence::{Defence, Next};
use super::needs::{List, Needs};
use super::openings::openings;
use super::passes::{BREADTHS, Root, Searcher, Width};
use super::path::Path;
use super::symmetry::{Symmetry, keeping};
use crate::bits::Bits;
use crate::sequence::Player;

impl Searcher {
    /// Up to `left` numbers with which Breaker, who is to take that many, wins, if any do.
    pub async fn holding_turn<const W: usize>(
        &self,
        needs: &List<W>,
        left: usize,
        path: Path<'_>,
        allowance: &mut Allowance,
    ) -> Option<Option<Bits<W>>>
    where
        Self: Width<W>,
    {
        if needs.threats().len() > left || any_two_win(needs, left, path.blocks.into()) {
            return Some(None);
        }
        let mut turns = Turns::new(needs, left, allowance).await?;
        while let Some(turn) = turns.next(allowance).await? {
            let path_after = Path { symmetries: &keeping(path.symmetries, turn), ..path };
            let root = Root { needs: &needs.blocked_by(turn), to_move: Player::Creator, path: path_after };
            let found = self.search(root, &BREADTHS, allowance).await?;
            if found.winner == Player::Breaker {
                return Some(Some(turn));
            }
            turns.refute(found.zone - turn, path.symmetries, allowance).await?;
        }
        Some(None)
    }
}

/// Whether any two numbers are a need, and so many are left after Breaker's turn that the first of them makes more than
/// `q` threats. This is every large board with k = 2, where trying each turn would never end.
pub fn any_two_win<const W: usize>(needs: &List<W>, left: usize, q: usize) -> bool {
    let numbers = needs.numbers().len();
    let has_every_pair = || needs.of_size(2).unique().count() == numbers * (numbers - 1) / 2;
    numbers >= left + q + 2 && needs.count() >= numbers * (numbers - 1) / 2 && has_every_pair()
}

/// The turns that a [`Defence`] lists, after any promising openings.
pub struct Turns<'a, const W: usize> {
    needs: &'a List<W>,
    openings: std::vec::IntoIter<Bits<W>>,
    defence: Defence<W>,
}

impl<'a, const W: usize> Turns<'a, W> {
    /// There must be no more than `left` threats.
    pub async fn new(needs: &'a List<W>, left: usize, allowance: &mut Allowance) -> Option<Self> {
        let openings = openings(needs, left, allowance).await?.into_iter();
        Some(Self { needs, openings, defence: Defence::new(left, needs.threats()) })
    }

    /// The next turn that nothing so far refutes, if there is one.
    pub async fn next(&mut self, allowance: &mut Allowance) -> Option<Option<Bits<W>>> {
        if let Some(opening) = self.openings.find(|&opening| self.defence.allows(opening)) {
            return Some(Some(opening));
        }
        loop {
            let mut steps = 0;
            let next = self.defence.next(self.needs, &mut steps);
            allowance.spend(steps).await?;
            match next {
                Next::Try(turn) => return Some(Some(turn)),
                Next::NothingYet => {}
                Next::NoneLeft => return Some(None),
            }
        }
    }

    pub async fn refute(
        &mut self,
        zone: Bits<W>,
        symmetries: &[Symmetry],
        allowance: &mut Allowance,
    ) -> Option<()> {
        self.defence.refute(zone, symmetries);
        allowance.spend((symmetries.len() * zone.len()) as u64).await
    }
}
