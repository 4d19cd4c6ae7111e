//! Who owns what, and whose turn it is.

use super::{Number, NumberSet, Player, Rules, Sequence};

/// The side to move is explicit, since the solver also asks about positions after a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub rules: Rules,
    pub creator: NumberSet,
    pub breaker: NumberSet,
    pub to_move: Player,
}

impl Position {
    pub fn opening(rules: Rules) -> Self {
        Self { rules, creator: NumberSet::default(), breaker: NumberSet::default(), to_move: rules.first() }
    }

    pub fn owner(&self, number: Number) -> Option<Player> {
        if self.creator.contains(number) {
            Some(Player::Creator)
        } else {
            self.breaker.contains(number).then_some(Player::Breaker)
        }
    }

    pub fn free(&self) -> NumberSet {
        self.rules.numbers().filter(|&number| self.owner(number).is_none()).collect()
    }

    /// The position once the side to move has claimed a free number.
    pub fn after(mut self, number: Number) -> Self {
        match self.to_move {
            Player::Creator => self.creator = self.creator.with(number),
            Player::Breaker => self.breaker = self.breaker.with(number),
        }
        self.after_pass()
    }

    /// As if the side to move had claimed several numbers in one turn.
    pub fn after_all(self, numbers: NumberSet) -> Self {
        numbers.iter().fold(self, |position, number| position.after(number).after_pass()).after_pass()
    }

    pub fn after_pass(self) -> Self {
        Self { to_move: self.to_move.opponent(), ..self }
    }

    /// The sequences that hold no Breaker number.
    pub fn open_sequences(&self) -> impl Iterator<Item = Sequence> {
        self.rules
            .sequences()
            .filter(|sequence| !sequence.numbers().any(|number| self.breaker.contains(number)))
    }

    /// The numbers of a sequence that Creator does not own.
    pub fn missing(&self, sequence: Sequence) -> impl Iterator<Item = Number> {
        sequence.numbers().filter(|&number| !self.creator.contains(number))
    }
}
