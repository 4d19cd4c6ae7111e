//! The card game itself: one deck, card by card.

use super::rules::{CardRules, Deck, Ending, Loss, PLAYERS_RANGE};
use crate::random::Random;

/// A card that has been drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawn {
    /// Who drew it, counted from 0.
    pub seat: usize,
    /// Whether it counts towards that player's loss.
    pub is_red: bool,
    /// How many of that player's reds count together, once it is taken.
    pub reds_counted: usize,
}

/// A game played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    /// In the order drawn. Those left in the deck after a loss are not here.
    pub cards: Vec<Drawn>,
    /// Who lost, if anyone did.
    pub ending: Ending,
}

impl Deal {
    /// Shuffles and plays. Links hold seeds, so a seed gives the same deal in every release.
    pub fn shuffled(rules: &CardRules, deck: Deck, seed: u64) -> Self {
        let mut order: Vec<bool> = (0..deck.n).map(|card| card < deck.m).collect();
        Random::new(seed, 0).shuffle(&mut order);
        Self::of(rules, order)
    }

    /// Plays a given deck. `order` says of each card whether it is red.
    ///
    /// ```
    /// use turnwise_core::cards::{CardRules, Deal, Ending};
    ///
    /// let deal = Deal::of(&CardRules::default(), [false, true, true]);
    /// assert_eq!(deal.ending, Ending::Loses(2));
    /// assert_eq!(deal.cards.len(), 2);
    /// ```
    pub fn of(rules: &CardRules, order: impl IntoIterator<Item = bool>) -> Self {
        let mut cards = Vec::new();
        let ending = play(rules, order, |card| cards.push(card));
        Self { cards, ending }
    }
}

/// Takes from `order` only the cards that are drawn, and shows each to `on_card`.
pub fn play(
    rules: &CardRules,
    order: impl IntoIterator<Item = bool>,
    mut on_card: impl FnMut(Drawn),
) -> Ending {
    let round = rules.round().flat_map(|(seat, turn)| (0..turn).map(move |card| (seat, card == 0)));
    let mut reds = [0; *PLAYERS_RANGE.end()];
    for (is_red, (seat, starts_turn)) in order.into_iter().zip(round.cycle()) {
        let starts_again = match rules.loss() {
            Loss::InAll => false,
            Loss::InOneTurn => starts_turn,
            Loss::InARow => !is_red,
        };
        if starts_again {
            reds[seat] = 0;
        }
        reds[seat] += usize::from(is_red);
        on_card(Drawn { seat, is_red, reds_counted: reds[seat] });
        if reds[seat] == rules.goals()[seat] {
            return Ending::Loses(seat + 1);
        }
    }
    Ending::Draw
}
