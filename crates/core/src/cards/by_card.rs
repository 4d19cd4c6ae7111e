//! Splits an entry's numerator into a sum, by the card on which the game is lost.

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::Zero;

use super::arithmetic::Exact;
use super::deal::Deal;
use super::rows::binomials_from;
use super::rules::{CardRules, Deck, Ending};
use super::survivors::Survivors;
use crate::task::{Task, pause};

const MOST_PLACINGS_TRIED: u32 = 5000;

/// Orders that end alike. There are `ways` × C(`cards_left`, `reds_left`) of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// The number of the card that loses.
    pub card: usize,
    /// The number of ways in which the cards up to that one can lie.
    pub ways: BigUint,
    /// How many of the cards before that one are red.
    pub reds_before: usize,
    /// The cards that are never taken.
    pub cards_left: usize,
    /// How many of the cards left are red.
    pub reds_left: usize,
}

impl Term {
    /// How many orders it counts.
    pub fn orders(&self) -> BigUint {
        &self.ways * binomials_from(self.cards_left, self.reds_left).next().unwrap_or_default()
    }

    /// For each card before the losing one, whether it is red, if all of the ways agree on that.
    pub fn colours_before(&self, rules: &CardRules) -> Vec<Option<bool>> {
        let cards = self.card - 1;
        let placings = binomials_from(cards, self.reds_before).next().unwrap_or_default();
        if placings > MOST_PLACINGS_TRIED.into() {
            return vec![None; cards];
        }
        let loses_on_this_card = |reds: &Vec<usize>| {
            let deal = Deal::of(rules, (0..cards).map(|card| reds.contains(&card)).chain([true]));
            deal.cards.len() == self.card && deal.ending != Ending::Draw
        };
        let ways: Vec<Vec<usize>> =
            (0..cards).combinations(self.reds_before).filter(loses_on_this_card).collect();
        (0..cards).map(|card| ways.iter().map(|reds| reds.contains(&card)).all_equal_value().ok()).collect()
    }
}

/// The first terms, at most `most`, of the orders in which a player (from 1) loses. None of them is 0.
pub async fn terms_by_card(rules: &CardRules, player: usize, deck: Deck, most: usize) -> Vec<Term> {
    let mut survivors = Survivors::new(Exact, rules.clone());
    let mut terms = Vec::new();
    for card in 1..=deck.n {
        let last = survivors.take_card();
        let cards_left = deck.n - card;
        for (reds_out, ways) in (last.fewest_reds..=deck.m).zip(last.orders) {
            let reds_left = deck.m - reds_out;
            if last.seat + 1 == player && reds_left <= cards_left && !ways.is_zero() {
                terms.push(Term { card, ways, reds_before: reds_out - 1, cards_left, reds_left });
            }
        }
        if terms.len() >= most {
            break;
        }
        pause().await;
    }
    terms.truncate(most);
    terms
}

/// All the orders that are lost on one card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LosingCard {
    /// The number of the card.
    pub card: usize,
    /// How many orders there are.
    pub orders: u64,
    /// One for each number of red cards that can be left.
    pub terms: Vec<Term>,
}

/// Each card on which the game can have this ending, in order. A draw has none. The deck's orders must be few enough
/// to count in 64 bits.
pub fn losses_by_card(rules: &CardRules, ending: Ending, deck: Deck) -> Vec<LosingCard> {
    let Ending::Loses(player) = ending else { return Vec::new() };
    let terms = Task::new(terms_by_card(rules, player, deck, usize::MAX)).finish();
    let on_one_card = |terms: &[Term]| LosingCard {
        card: terms[0].card,
        orders: u64::try_from(terms.iter().map(Term::orders).sum::<BigUint>()).expect("the deck is small"),
        terms: terms.to_vec(),
    };
    terms.chunk_by(|first, second| first.card == second.card).map(on_one_card).collect()
}
