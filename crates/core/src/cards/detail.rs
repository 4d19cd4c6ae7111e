//! What one entry counts, and where it comes from.

use std::cmp::Ordering;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::by_card::{Term, terms_by_card};
use super::chances::chances;
use super::deal::Deal;
use super::fraction::Fraction;
use super::rules::{CardRules, Deck, Ending};
use super::stored::StoredTriangle;

/// Listing the orders tries all 2ⁿ colourings, and a longer row of cards is hard to take in.
const LARGEST_DECK_LISTED: usize = 12;
/// A longer sum is cut short.
const MOST_TERMS: usize = 8;

/// All that is known of one entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    /// The ending whose triangle the entry is in.
    pub ending: Ending,
    /// The entry itself.
    pub chance: Fraction,
    /// `None` at either end of a row.
    pub parents: Option<Parents>,
    /// The first terms of its top as a sum. The draws have none.
    pub terms: Vec<Term>,
    /// The chance of every ending with the same deck.
    pub endings: Vec<(Ending, Fraction)>,
    /// The sum of those chances, which is worked out so that a reader can see that it is 1.
    pub together: Fraction,
    /// The orders that the entry counts, earliest reds first. Empty for a deck of more than 12 cards.
    pub orders: Vec<DeckOrder>,
}

/// The two entries above another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parents {
    /// With one red card fewer.
    pub left: Fraction,
    /// With one black card fewer.
    pub right: Fraction,
    /// How the entry's top differs from the sum of theirs. `None` where Pascal's rule holds.
    pub discrepancy: Option<Discrepancy>,
}

/// The orders that end on the very last card. Without that card, as the left parent sees them, they are draws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Discrepancy {
    /// How many there are.
    pub orders: BigUint,
    /// A loser's entry gains them, and the entry of the draws lacks them.
    pub is_surplus: bool,
    /// Who loses in them, counted from 1.
    pub loser: usize,
    /// The number of the last card.
    pub card: usize,
}

/// One order of a deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckOrder {
    /// For each card, whether it is red.
    pub reds: Vec<bool>,
    /// How many cards are drawn before the game ends.
    pub drawn: usize,
}

/// An entry, copied out with what is needed of its triangle, so that other jobs may grow the triangle while
/// [`Self::detail`] pauses.
pub struct Selection {
    rules: CardRules,
    ending: Ending,
    deck: Deck,
    chance: Fraction,
    parents: Option<Parents>,
}

impl Selection {
    /// `None` for a place that is not stored.
    pub fn new(triangle: &StoredTriangle, deck: Deck) -> Option<Self> {
        let chance = triangle.chance(deck)?;
        let parents = parents(triangle, deck, chance.count());
        Some(Self { rules: triangle.rules().clone(), ending: triangle.ending(), deck, chance, parents })
    }

    /// Works out the rest, pausing after each card of the deck.
    pub async fn detail(self) -> Detail {
        let chances = chances(&self.rules, self.deck).await;
        let together = Fraction::new(chances.iter().map(Fraction::count).sum(), self.chance.total().clone());
        let terms = match self.ending {
            Ending::Loses(player) => terms_by_card(&self.rules, player, self.deck, MOST_TERMS).await,
            Ending::Draw => Vec::new(),
        };
        Detail {
            terms,
            orders: orders_with(&self.rules, self.ending, self.deck),
            endings: self.rules.endings().zip(chances).collect(),
            together,
            ending: self.ending,
            chance: self.chance,
            parents: self.parents,
        }
    }
}

/// The deck's orders that have the ending, earliest reds first. Empty for a deck of more than 12 cards.
pub(super) fn orders_with(rules: &CardRules, ending: Ending, Deck { n, m }: Deck) -> Vec<DeckOrder> {
    if n > LARGEST_DECK_LISTED {
        return Vec::new();
    }
    let mut orders = Vec::new();
    for bits in (0..1u32 << n).rev().filter(|bits| bits.count_ones() as usize == m) {
        let reds: Vec<bool> = (0..n).rev().map(|card| bits >> card & 1 == 1).collect();
        let deal = Deal::of(rules, reds.clone());
        if deal.ending == ending {
            orders.push(DeckOrder { reds, drawn: deal.cards.len() });
        }
    }
    orders
}

fn parents(triangle: &StoredTriangle, deck: Deck, top: &BigUint) -> Option<Parents> {
    let [left, right] = deck.parents()?;
    let left = triangle.chance(left)?;
    let right = triangle.chance(right)?;
    let sum = left.count() + right.count();
    let loser = triangle.rules().seat_of_card(deck.n - 1) + 1;
    let discrepancy = match top.cmp(&sum) {
        Ordering::Equal => None,
        Ordering::Greater => Some(Discrepancy { orders: top - sum, is_surplus: true, loser, card: deck.n }),
        Ordering::Less => Some(Discrepancy { orders: sum - top, is_surplus: false, loser, card: deck.n }),
    };
    Some(Parents { left, right, discrepancy })
}
