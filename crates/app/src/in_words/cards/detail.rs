//! What a selected entry means, and where it comes from.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use turnwise_core::cards::{Deck, DeckOrder, Detail, Discrepancy, Parents, StoredTriangle, Term};
use turnwise_core::{Ending, Fraction};

use super::chance::{brief, with_decimal};
use crate::catalogue::{join, or_list};
use crate::say;

/// More orders would be too many cards to take in.
const MOST_ORDERS_DRAWN: usize = 60;
/// Numbers of over about 12 digits are in the headline, and are not said again in a sentence.
const MOST_BITS_IN_A_SENTENCE: u64 = 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Description {
    pub headline: String,
    pub text: String,
    /// The entry's numerator, written as a sum. It is empty for the draws, and for a numerator of 0.
    pub sum: String,
    pub endings: Vec<ChanceBar>,
    /// The sum of the chances in `endings`.
    pub together: String,
    /// For a small deck, the first of the orders that the entry counts, and how many more there are.
    pub orders: Vec<DeckOrder>,
    pub more_orders: usize,
}

/// One ending's chance, for a bar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChanceBar {
    pub name: String,
    pub chance: String,
    pub per_thousand: u16,
}

pub fn describe(detail: &Detail) -> Description {
    let origin = match &detail.parents {
        Some(parents) => origin(&detail.chance, parents),
        None => say!(entry_at_end),
    };
    Description {
        headline: with_decimal(&detail.chance),
        text: format!("{}\n\n{origin}", meaning(detail.ending, &detail.chance)),
        sum: top_as_a_sum(detail),
        endings: detail.endings.iter().map(share).collect(),
        together: brief(&detail.together),
        orders: detail.orders.iter().take(MOST_ORDERS_DRAWN).cloned().collect(),
        more_orders: detail.orders.len().saturating_sub(MOST_ORDERS_DRAWN),
    }
}

/// Describes an entry of `own` minus the same entry of `pinned`. `None` unless both have it stored.
pub fn describe_difference(own: &StoredTriangle, pinned: &StoredTriangle, deck: Deck) -> Option<Description> {
    let text =
        say!(compare_entry, own = own.chance(deck)?.to_string(), pinned = pinned.chance(deck)?.to_string());
    let (size, is_negative) = own.difference(pinned, deck);
    let sign = if is_negative { "−" } else { "" };
    Some(Description { headline: format!("{sign}{size}"), text, ..Description::default() })
}

fn meaning(ending: Ending, chance: &Fraction) -> String {
    let is_long = chance.total().bits() > MOST_BITS_IN_A_SENTENCE;
    let top = chance.count().to_string();
    let total = chance.total().to_string();
    match ending {
        Ending::Loses(player) if is_long => say!(entry_share, player),
        Ending::Loses(player) => say!(entry_count, player, top, total),
        Ending::Draw if is_long => say!(entry_share_draw),
        Ending::Draw => say!(entry_count_draw, top, total),
    }
}

fn origin(chance: &Fraction, Parents { left, right, discrepancy }: &Parents) -> String {
    let tops = format!("{} + {} = {}", left.count(), right.count(), left.count() + right.count());
    let bottoms = format!("{} + {} = {}", left.total(), right.total(), chance.total());
    let bottoms = say!(entry_bottoms, sum = bottoms);
    let Some(Discrepancy { orders, is_surplus, loser, card }) = discrepancy else {
        return join([say!(entry_tops, sum = tops), bottoms], "\n\n");
    };
    let orders = orders.to_string();
    let why = if *is_surplus {
        say!(entry_surplus, orders, loser, card)
    } else {
        say!(entry_shortfall, orders, loser, card)
    };
    join([say!(entry_tops_differ, sum = tops, top = chance.count().to_string()), bottoms, why], "\n\n")
}

fn top_as_a_sum(Detail { terms, chance, .. }: &Detail) -> String {
    if terms.is_empty() {
        return String::new();
    }
    let term = |Term { ways, cards_left, reds_left, .. }: &Term| {
        let factor = if *ways == BigUint::from(1u8) { String::new() } else { format!("{ways} × ") };
        format!("{factor}C({cards_left},{reds_left})")
    };
    let mut sum = join(terms.iter().map(term), " + ");
    if chance.total().bits() <= MOST_BITS_IN_A_SENTENCE {
        sum = format!("{} = {sum}", chance.count());
    }
    let mut cards: Vec<usize> = terms.iter().map(|term| term.card).collect();
    cards.dedup();
    let is_whole = terms.iter().map(Term::orders).sum::<BigUint>() == *chance.count();
    let cards = or_list(cards);
    let by_card = if is_whole { say!(entry_sum, cards, sum) } else { say!(entry_sum_cut, cards, sum) };
    let has_factors = terms.iter().any(|term| term.ways.bits() > 1);
    join([by_card, if has_factors { say!(entry_sum_key_factors) } else { say!(entry_sum_key) }], "\n\n")
}

fn share((ending, chance): &(Ending, Fraction)) -> ChanceBar {
    let name = match ending {
        Ending::Loses(player) => say!(entry_loses, player),
        Ending::Draw => say!(entry_nobody_loses),
    };
    let per_thousand =
        u16::try_from(chance.count() * 1000u16 / chance.total()).expect("a chance is at most 1");
    ChanceBar { name, chance: brief(chance), per_thousand }
}
