//! The search in which both players build. Each answer says whether one of them, the builder, forces a win.
//!
//! The other side could ignore its own sequences and only block. So the builder fails wherever Creator would fail in the
//! standard game, and the standard search is asked first at every position. It settles nearly all of them, and suggests
//! a move in the rest. Its zones carry over only when it is Breaker who wins: a number outside Creator's zone might help
//! the other side to make a threat.

use super::allowance::Allowance;
use super::found::{FULL_BREADTH, Found};
use super::needs::{List, Needs};
use super::order::Ranking;
use super::passes::{BREADTHS, Root, Searcher, Width};
use super::path::{Path, after_a_claim};
use super::symmetry::{Symmetry, images, keeping};
use super::transpositions::PositionKey;
use crate::bits::Bits;
use crate::sequence::{Player, Position};
use crate::task::nested;

/// A position, as the builder sees it. In a result, Creator stands for the builder, and Breaker for the other side.
#[derive(Clone)]
pub struct Race<const W: usize> {
    pub own: List<W>,
    pub theirs: List<W>,
    /// How many more numbers the builder may take.
    pub horizon: u8,
    pub symmetries: Vec<Symmetry>,
}

impl<const W: usize> Race<W> {
    /// A side that does not build has no needs.
    pub fn of(position: &Position, builder: Player, horizon: u8) -> Self {
        let [mut own, theirs] = [builder, builder.opponent()].map(|side| List::of_side(position, side));
        own.drop_longer_than(horizon.into());
        Self { own, theirs, horizon, symmetries: Symmetry::of(position) }
    }

    pub fn after_own(&self, index: usize) -> Self {
        let horizon = after_a_claim(self.horizon);
        let mut own = self.own.claimed(index);
        own.drop_longer_than(horizon.into());
        Self {
            own,
            theirs: self.theirs.blocked(index),
            horizon,
            symmetries: keeping(&self.symmetries, Bits::<W>::single(index)),
        }
    }

    pub fn after_theirs(&self, index: usize) -> Self {
        let (own, theirs) = (self.own.blocked(index), self.theirs.claimed(index));
        Self {
            own,
            theirs,
            horizon: self.horizon,
            symmetries: keeping(&self.symmetries, Bits::<W>::single(index)),
        }
    }

    pub fn after(&self, mover: Player, index: usize) -> Self {
        if mover == Player::Creator { self.after_own(index) } else { self.after_theirs(index) }
    }

    /// Every number in a need. Owning one more never hurts, so no other is worth taking.
    pub fn numbers(&self) -> Bits<W> {
        self.own.numbers() | self.theirs.numbers()
    }

    /// The other side's needs are turned inside out, to keep them apart from the builder's.
    pub fn key_with(&self, horizon: u8) -> PositionKey {
        PositionKey::of(self.own.iter().chain(self.theirs.iter().map(|need| Bits::ALL - need)), horizon)
    }

    pub fn cost(&self) -> u64 {
        (self.own.node_cost() + self.theirs.node_cost()) / 2
    }

    /// Ranks by the builder's needs alone, which finds wins several times sooner than weighing both sides'. The other
    /// numbers come last. There must be no threat.
    pub fn ranking(&self, mover: Player) -> Ranking<W> {
        let own = Ranking::for_side(mover, &self.own);
        Ranking::by(self.numbers(), |index| own.score(index).max(1))
    }
}

impl Searcher {
    /// Whether the builder forces a win. `mover` is Creator if the builder is to move. Neither may have a sequence.
    pub async fn race<const W: usize>(
        &self,
        race: &Race<W>,
        mover: Player,
        allowance: &mut Allowance,
    ) -> Option<Found<W>>
    where
        Self: Width<W>,
    {
        for passes in 1..=BREADTHS.len() {
            let mut pass = Pass { searcher: self, breadths: &BREADTHS[..passes], allowance };
            let found = match mover {
                Player::Creator => pass.attack(race).await?,
                Player::Breaker => pass.defend(race).await?,
            };
            if found.certain {
                return Some(found);
            }
        }
        unreachable!("the last pass is certain")
    }
}

/// A search in which the builder tries as many moves as the last of `breadths`.
struct Pass<'a> {
    searcher: &'a Searcher,
    breadths: &'a [u8],
    allowance: &'a mut Allowance,
}

impl Pass<'_> {
    fn breadth(&self) -> u8 {
        self.breadths[self.breadths.len() - 1]
    }

    /// The result if the other side only blocked.
    async fn standard_game<const W: usize>(&mut self, race: &Race<W>, to_move: Player) -> Option<Found<W>>
    where
        Searcher: Width<W>,
    {
        let root = Root { needs: &race.own, to_move, path: Path::root(race.horizon, &race.symmetries) };
        let found = self.searcher.search(root, self.breadths, self.allowance).await;
        self.allowance.spend(0).await?;
        Some(found.unwrap_or(Found { certain: false, ..Found::won_just_here(Player::Breaker) }))
    }

    async fn attack<const W: usize>(&mut self, race: &Race<W>) -> Option<Found<W>>
    where
        Searcher: Width<W>,
    {
        self.allowance.spend(race.cost()).await?;
        if let Some(last) = race.own.threats().first() {
            return Some(Found::won_just_here(Player::Creator).by(last));
        }
        let threats = race.theirs.threats();
        if threats.len() > 1 || race.horizon < 2 {
            return Some(Found::won_just_here(Player::Breaker));
        }
        if let Some(block) = threats.first() {
            return Some(self.after_own(race, block).await?.by(block).just_here());
        }
        if let Some(win) = race.own.too_many_threats(1) {
            return Some(Found::won_just_here(Player::Creator).by(win.first));
        }
        let key = race.key_with(race.horizon);
        if let Some(found) = self.searcher.recall(key, self.breadth()) {
            return Some(found);
        }
        let steps_before = self.allowance.used();
        let standard = self.standard_game(race, Player::Creator).await?;
        let found = match standard.winner {
            Player::Breaker => standard,
            Player::Creator => self.by_own_moves(race, standard.best.map(usize::from)).await?,
        };
        let found = found.just_here();
        self.searcher.remember(key, found, self.breadth(), self.allowance.used() - steps_before);
        Some(found)
    }

    async fn by_own_moves<const W: usize>(
        &mut self,
        race: &Race<W>,
        mut suggested: Option<usize>,
    ) -> Option<Found<W>>
    where
        Searcher: Width<W>,
    {
        let mut ranking = None;
        let (mut untried, mut tried, mut certain) = (race.numbers(), 0, true);
        while let Some(index) = suggested
            .take()
            .or_else(|| ranking.get_or_insert_with(|| race.ranking(Player::Creator)).best(untried))
        {
            if self.breadth() != FULL_BREADTH && tried == self.breadth() {
                certain = false;
                break;
            }
            let found = self.after_own(race, index).await?;
            if found.winner == Player::Creator {
                return Some(found.by(index));
            }
            tried = tried.saturating_add(1);
            certain &= found.certain;
            untried &= found.zone - Bits::single(index) - images(&race.symmetries, index);
        }
        Some(Found { certain, ..Found::won_just_here(Player::Breaker) })
    }

    async fn after_own<const W: usize>(&mut self, race: &Race<W>, index: usize) -> Option<Found<W>>
    where
        Searcher: Width<W>,
    {
        Box::pin(nested(self.defend(&race.after_own(index)))).await
    }

    async fn defend<const W: usize>(&mut self, race: &Race<W>) -> Option<Found<W>>
    where
        Searcher: Width<W>,
    {
        self.allowance.spend(race.cost()).await?;
        if let Some(last) = race.theirs.threats().first() {
            return Some(Found::won_just_here(Player::Breaker).by(last));
        }
        let threats = race.own.threats();
        if threats.len() > 1 {
            return Some(Found::won_just_here(Player::Creator));
        }
        if let Some(block) = threats.first() {
            return Some(self.attack(&race.after_theirs(block)).await?.by(block));
        }
        let standard = self.standard_game(race, Player::Breaker).await?;
        if standard.winner == Player::Breaker {
            return Some(standard);
        }
        let ranking = race.ranking(Player::Breaker);
        let mut untried = race.numbers();
        while let Some(index) = ranking.best(untried & standard.zone).or(ranking.best(untried)) {
            let found = self.attack(&race.after_theirs(index)).await?;
            if found.winner == Player::Breaker {
                return Some(found.by(index));
            }
            untried -= Bits::single(index) | images(&race.symmetries, index);
        }
        Some(Found::won_just_here(Player::Creator))
    }
}
