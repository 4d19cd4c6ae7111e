//! What the two searches share: the board's sequences, and the positions that are known.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use super::needs::{Needs, Weights};
use crate::bits::Bits;
use crate::sequence::{Number, Player, Position, Rules};

/// More turns than any game has.
pub const ANY_TURNS: usize = 1000;

/// Two sets that fix a position with the builder to move, and the turns left.
pub type PositionKey<const W: usize> = (Bits<W>, Bits<W>, usize);

/// If the builder wins, free numbers that suffice for it. Only the search against several numbers a turn names any.
pub type Win<const W: usize> = Option<Bits<W>>;

/// The search for one variant on one board. Each method that takes an allowance gives `None` once that is spent.
pub struct Search<const W: usize> {
    pub rules: Rules,
    pub sequences: Needs<W>,
    known: RefCell<HashMap<PositionKey<W>, Win<W>>>,
    most_known: usize,
    positions: Cell<u64>,
}

impl<const W: usize> Search<W> {
    pub fn new(rules: Rules, memory: usize) -> Self {
        let sequences = rules.sequences().map(|sequence| sequence.numbers().map(Number::index).collect());
        Self {
            rules,
            sequences: Needs(sequences.collect()),
            known: RefCell::default(),
            // A hash map has spare capacity, and while it grows it holds its old allocation too.
            most_known: memory / (4 * size_of::<(PositionKey<W>, Win<W>)>()),
            positions: Cell::new(0),
        }
    }

    pub fn positions(&self) -> u64 {
        self.positions.get()
    }

    pub fn bytes_used(&self) -> usize {
        self.known.borrow().capacity() * size_of::<(PositionKey<W>, Win<W>)>()
    }

    pub fn recall(&self, key: &PositionKey<W>) -> Option<Win<W>> {
        self.known.borrow().get(key).copied()
    }

    pub fn remember(&self, key: PositionKey<W>, win: Win<W>) {
        let mut known = self.known.borrow_mut();
        if known.len() >= self.most_known {
            known.clear();
        }
        known.insert(key, win);
        self.positions.set(self.positions.get() + 1);
    }

    pub fn needs(&self, position: &Position, side: Player, turns: usize) -> Needs<W> {
        if !self.rules.variant().builds(side) {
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
}

pub fn owned<const W: usize>(position: &Position, side: Player) -> Bits<W> {
    position.owned_by(side).0.resize()
}
