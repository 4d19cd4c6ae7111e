//! The card game itself: one deck, card by card.

use super::{CardRules, Deck, Ending};
use crate::random::Random;

/// A card, and the seat, counted from 0, that drew it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawn {
    pub seat: usize,
    pub is_red: bool,
}

/// A game played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub cards: Vec<Drawn>,
    pub ending: Ending,
}

impl Deal {
    pub fn shuffled(rules: &CardRules, deck: Deck, seed: u64) -> Self {
        let mut order: Vec<bool> = (0..deck.n).map(|card| card < deck.m).collect();
        Random::new(seed, 0).shuffle(&mut order);
        Self::of(rules, order)
    }

    /// `order` says of each card whether it is red.
    pub fn of(rules: &CardRules, order: impl IntoIterator<Item = bool>) -> Self {
        let mut cards = Vec::new();
        let ending = rules.play(order, |card| cards.push(card));
        Self { cards, ending }
    }
}

impl CardRules {
    pub(super) fn play(
        &self,
        order: impl IntoIterator<Item = bool>,
        mut on_card: impl FnMut(Drawn),
    ) -> Ending {
        let seats = self.turns().iter().enumerate().flat_map(|(seat, &turn)| std::iter::repeat_n(seat, turn));
        let mut reds = [0; *super::PLAYERS_RANGE.end()];
        for (is_red, seat) in order.into_iter().zip(seats.cycle()) {
            on_card(Drawn { seat, is_red });
            reds[seat] += usize::from(is_red);
            if reds[seat] == self.goals()[seat] {
                return Ending::Loses(seat + 1);
            }
        }
        Ending::Draw
    }
}
