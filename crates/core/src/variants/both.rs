//! The search in which both players build. Each answer says whether one of them, the builder, forces a win.

use super::needs::{Needs, Weights};
use super::search::{ANY_TURNS, Search};
use crate::bits::Bits;
use crate::solver::Allowance;
use crate::task::nested;

/// A position, as the builder sees it.
pub struct Race<const W: usize> {
    pub own: Bits<W>,
    pub theirs: Bits<W>,
    pub needs: Needs<W>,
    pub their_needs: Needs<W>,
    pub turns: usize,
}

impl<const W: usize> Race<W> {
    fn after(&self, own: Bits<W>, theirs: Bits<W>) -> Self {
        let turns = self.turns - own.len();
        Self {
            own: self.own | own,
            theirs: self.theirs | theirs,
            needs: self.needs.after(own, theirs, turns),
            their_needs: self.their_needs.after(theirs, own, ANY_TURNS),
            turns,
        }
    }

    /// The block, if there is a threat to meet. Otherwise every number in a need: owning one more never hurts.
    async fn moves(&self, threats: Bits<W>, allowance: &mut Allowance) -> Option<Vec<usize>> {
        if let Some(block) = threats.first() {
            return Some(vec![block]);
        }
        allowance.spend(2 * self.needs.weighing_cost() + self.their_needs.weighing_cost()).await?;
        let numbers = self.needs.numbers() | self.their_needs.numbers();
        // The builder's needs count twice, since the question is about them.
        let needs = self.needs.0.iter().chain(&self.needs.0).chain(&self.their_needs.0);
        Some(Weights::of(needs).heaviest_first(numbers))
    }

    fn cost(&self) -> u64 {
        self.needs.cost() + self.their_needs.cost()
    }
}

impl<const W: usize> Search<W> {
    /// Whether the builder forces a win, with the builder to move.
    pub async fn attack(&self, race: &Race<W>, allowance: &mut Allowance) -> Option<bool> {
        allowance.spend(2 * race.cost()).await?;
        if !race.needs.threats().is_empty() {
            return Some(true);
        }
        let threats = race.their_needs.threats();
        if threats.len() > 1 || race.needs.are_too_few(1) {
            return Some(false);
        }
        if threats.is_empty() {
            let has_double_threat = race.needs.unstoppable_threats(1).is_some();
            if has_double_threat || race.turns <= 2 {
                return Some(has_double_threat);
            }
        }
        let key = (race.own, race.theirs, race.turns.min(Bits::<W>::CAPACITY));
        if let Some(win) = self.recall(&key) {
            return Some(win.is_some());
        }
        if race.needs.have_partners(1, allowance).await? {
            return Some(false);
        }
        let mut wins = false;
        for index in race.moves(threats, allowance).await? {
            allowance.spend(race.cost()).await?;
            let next = race.after(Bits::single(index), Bits::EMPTY);
            wins = Box::pin(nested(self.defend(&next, allowance))).await?;
            if wins {
                break;
            }
        }
        self.remember(key, wins.then_some(Bits::EMPTY));
        Some(wins)
    }

    /// Whether the builder forces a win, with the other side to move.
    pub async fn defend(&self, race: &Race<W>, allowance: &mut Allowance) -> Option<bool> {
        allowance.spend(2 * race.cost()).await?;
        if race.needs.0.is_empty() || !race.their_needs.threats().is_empty() {
            return Some(false);
        }
        for index in race.moves(race.needs.threats(), allowance).await? {
            allowance.spend(race.cost()).await?;
            if !self.attack(&race.after(Bits::EMPTY, Bits::single(index)), allowance).await? {
                return Some(false);
            }
        }
        Some(true)
    }
}
