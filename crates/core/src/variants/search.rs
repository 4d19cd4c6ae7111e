//! The one question that both searches answer: can this side force a sequence within so many turns?

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::biased::Block;
use super::both::Race;
use super::needs::{Needs, Weights};
use super::rules::Variant;
use crate::bits::Bits;
use crate::sequence::{Number, Player, Position, Rules};
use crate::solver::Allowance;

/// More turns than any game has.
pub const ANY_TURNS: usize = 1000;

/// Two sets that fix a position with the builder to move, and the turns left.
pub type Key<const W: usize> = (Bits<W>, Bits<W>, usize);

/// If the builder wins, free numbers that suffice for it. Only the search against several numbers a turn names any.
pub type Win<const W: usize> = Option<Bits<W>>;

/// It serves one variant on one board. Each method gives `None` once the allowance is spent.
pub struct Search<const W: usize> {
    pub variant: Variant,
    rules: Rules,
    sequences: Needs<W>,
    known: RefCell<HashMap<Key<W>, Win<W>>>,
    most_known: usize,
    positions: Cell<u64>,
}

impl<const W: usize> Search<W> {
    pub fn new(variant: Variant, rules: Rules, memory: usize) -> Self {
        let sequences = rules.sequences().map(|sequence| sequence.numbers().map(Number::index).collect());
        Self {
            variant,
            rules,
            sequences: Needs(sequences.collect()),
            known: RefCell::default(),
            // A map has room to spare, and holds its old room too while it grows.
            most_known: memory / (4 * size_of::<(Key<W>, Win<W>)>()),
            positions: Cell::new(0),
        }
    }

    pub fn positions(&self) -> u64 {
        self.positions.get()
    }

    pub fn bytes_used(&self) -> usize {
        self.known.borrow().capacity() * size_of::<(Key<W>, Win<W>)>()
    }

    pub fn recall(&self, key: &Key<W>) -> Option<Win<W>> {
        self.known.borrow().get(key).copied()
    }

    pub fn remember(&self, key: Key<W>, win: Win<W>) {
        let mut known = self.known.borrow_mut();
        if known.len() >= self.most_known {
            known.clear();
        }
        known.insert(key, win);
        self.positions.set(self.positions.get() + 1);
    }

    fn needs(&self, position: &Position, side: Player, turns: usize) -> Needs<W> {
        if !self.variant.builds(side) {
            return Needs(Vec::new());
        }
        self.sequences.after(owned(position, side), owned(position, side.opponent()), turns)
    }

    /// The free numbers, with the most promising first. A win at once leads, and then a block.
    pub fn ranked_moves(&self, position: &Position, mover: Player) -> Vec<Number> {
        let [own, theirs] = [mover, mover.opponent()].map(|side| self.needs(position, side, ANY_TURNS));
        let mut order = Weights::of(own.0.iter().chain(&theirs.0)).heaviest_first(position.free().0.resize());
        let [wins, blocks] = [own.threats(), theirs.threats()];
        order.sort_by_key(|&index| (!wins.contains(index), !blocks.contains(index)));
        order.into_iter().map(Number::from_index).collect()
    }

    /// Whose turn it is follows from how many numbers are taken.
    pub async fn can_force(
        &self,
        position: &Position,
        builder: Player,
        turns: usize,
        allowance: &mut Allowance,
    ) -> Option<bool> {
        allowance.spend(2 * self.sequences.cost()).await?;
        let own = owned(position, builder);
        let theirs = owned(position, builder.opponent());
        let needs = self.needs(position, builder, turns);
        let their_needs = self.needs(position, builder.opponent(), ANY_TURNS);
        if needs.is_met() || their_needs.is_met() {
            return Some(needs.is_met());
        }
        let (mover, left) = self.variant.turn_at(self.rules.first(), (own | theirs).len());
        if self.variant == Variant::BOTH {
            let race = Race { own, theirs, needs, their_needs, turns };
            if mover == builder {
                self.attack(&race, allowance).await
            } else {
                self.defend(&race, allowance).await
            }
        } else if mover == builder {
            Some(self.create(own, &needs, turns, allowance).await?.is_some())
        } else {
            Some(matches!(self.block(own, &needs, turns, left, allowance).await?, Block::Fails(_)))
        }
    }

    /// Numbers with which a Breaker who only blocks, and is to move, holds out for so many turns, if any do.
    pub async fn holding_numbers(
        &self,
        position: &Position,
        turns: usize,
        allowance: &mut Allowance,
    ) -> Option<Option<Vec<Number>>> {
        allowance.spend(self.sequences.cost()).await?;
        let needs = self.needs(position, Player::Creator, turns);
        let (_, left) = self.variant.turn_at(self.rules.first(), self.rules.n() - position.free().len());
        Some(match self.block(owned(position, Player::Creator), &needs, turns, left, allowance).await? {
            Block::Holds(turn) => Some(turn.into_iter().map(Number::from_index).collect()),
            Block::Fails(_) => None,
        })
    }
}

fn owned<const W: usize>(position: &Position, side: Player) -> Bits<W> {
    position.owned_by(side).0.resize()
}
