//! Where to begin a count, for someone who has got it wrong.

use super::by_card::{LosingCard, losses_by_card};
use super::chances::small_chances;
use super::detail::{DeckOrder, orders_with};
use super::rules::{CardRules, Deck, Ending};

/// A small case has no more cards than this, and no more orders with the ending, so that they can be drawn.
const SMALL: usize = 6;

/// A part of the work, which is never the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FirstStep {
    /// The first card on which the player can lose. They can lose on a later one too.
    FirstLoss(LosingCard),
    /// A smaller deck, with another count and another chance.
    SmallCase {
        /// The deck.
        deck: Deck,
        /// Its orders that have the ending.
        orders: Vec<DeckOrder>,
        /// How many orders it has in all.
        total: u64,
    },
}

/// `hidden` are the decks whose counts are asked for too. `None` if every step would give an answer away.
pub fn first_step(rules: &CardRules, ending: Ending, deck: Deck, hidden: &[Deck]) -> Option<FirstStep> {
    let mut losses = losses_by_card(rules, ending, deck);
    if losses.len() > 1 {
        return Some(FirstStep::FirstLoss(losses.swap_remove(0)));
    }
    let (counts, whole) = small_chances(rules, deck)?;
    let answer = counts[rules.endings().position(|possible| possible == ending)?];
    let smaller =
        (1..=deck.m).rev().flat_map(|m| (m + 1..deck.n.min(SMALL + 1)).rev().map(move |n| Deck { n, m }));
    smaller.filter(|deck| !hidden.contains(deck)).find_map(|deck| {
        let (orders, (_, total)) = (orders_with(rules, ending, deck), small_chances(rules, deck)?);
        let count = orders.len() as u64;
        let has_same_chance = u128::from(count) * u128::from(whole) == u128::from(answer) * u128::from(total);
        let is_of_use = (1..=SMALL).contains(&orders.len()) && count < total;
        (is_of_use && count != answer && !has_same_chance).then_some(FirstStep::SmallCase {
            deck,
            orders,
            total,
        })
    })
}
