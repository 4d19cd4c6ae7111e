//! The game solved with no cleverness at all.

use std::collections::{BTreeSet, HashMap};

use turnwise_core::sequence::Position;
use turnwise_core::{Board, Number, Player, Rules};

/// Every winning set, straight from the rules.
pub fn winning_sets(rules: Rules) -> BTreeSet<BTreeSet<usize>> {
    let n = rules.n();
    let k = rules.k();
    let mut sets = BTreeSet::new();
    for start in 0..n {
        for step in (1..n).filter(|step| rules.board() == Board::Wrap || start + (k - 1) * step < n) {
            sets.insert((0..k).map(|place| (start + place * step) % n + 1).collect::<BTreeSet<_>>());
        }
    }
    sets.retain(|set| set.len() == k);
    sets
}

pub struct Minimax {
    sets: Vec<Vec<Number>>,
    seen: HashMap<Position, Option<usize>>,
    blocks: HashMap<Position, usize>,
}

impl Minimax {
    pub fn new(rules: Rules) -> Self {
        let numbers =
            |set: BTreeSet<usize>| set.into_iter().map(|number| Number::new(number).unwrap()).collect();
        Self {
            sets: winning_sets(rules).into_iter().map(numbers).collect(),
            seen: HashMap::new(),
            blocks: HashMap::new(),
        }
    }

    /// How many more numbers Creator claims to win, or `None` if Breaker wins.
    pub fn needs(&mut self, position: Position) -> Option<usize> {
        if let Some(&known) = self.seen.get(&position) {
            return known;
        }
        let won = self
            .sets
            .iter()
            .any(|set| set.iter().all(|&number| position.owned_by(Player::Creator).contains(number)));
        let replies = position.free().iter().map(|number| self.needs(position.after(number)));
        let needs = match position.to_move() {
            _ if won => Some(0),
            Player::Creator => replies.flatten().min().map(|rest| rest + 1),
            Player::Breaker => replies.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().max()),
        };
        self.seen.insert(position, needs);
        needs
    }

    /// Where Breaker wins: how many more numbers Breaker claims to block every sequence.
    pub fn blocks(&mut self, position: Position) -> usize {
        if self
            .sets
            .iter()
            .all(|set| set.iter().any(|&number| position.owned_by(Player::Breaker).contains(number)))
        {
            return 0;
        }
        if let Some(&known) = self.blocks.get(&position) {
            return known;
        }
        let next = position.free().iter().map(|number| position.after(number));
        let replies =
            next.filter_map(|next| if self.needs(next).is_none() { Some(self.blocks(next)) } else { None });
        let blocks = match position.to_move() {
            Player::Creator => replies.max().unwrap(),
            Player::Breaker => replies.min().unwrap() + 1,
        };
        self.blocks.insert(position, blocks);
        blocks
    }

    pub fn winner(&mut self, position: Position) -> Player {
        if self.needs(position).is_some() { Player::Creator } else { Player::Breaker }
    }
}
