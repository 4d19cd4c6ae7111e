//! What a selected entry means, and where it comes from.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::chances::chances;
use super::{CardRules, Deal, Deck, Ending, Fraction, Notation, StoredTriangle};
use crate::words::{count, join};

const LARGEST_DECK_DRAWN: usize = 12;
const MOST_ORDERS_DRAWN: usize = 60;

/// One order of a deck, and how many of its cards are drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub reds: Vec<bool>,
    pub drawn: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub headline: String,
    /// In the Markdown of [`crate::prose`].
    pub text: String,
    /// A table of every ending's chance.
    pub endings: String,
    /// For a small deck, the first of the orders that the entry counts, and how many more there are.
    pub orders: Vec<Order>,
    pub more_orders: usize,
}

/// An entry with what is needed of its triangle.
pub struct Selection {
    rules: CardRules,
    ending: Ending,
    deck: Deck,
    chance: Fraction,
    parents: Option<[Fraction; 2]>,
}

impl StoredTriangle {
    /// `None` for a place that is not stored.
    pub fn select(&self, deck: Deck) -> Option<Selection> {
        let Deck { n, m } = deck;
        let parents =
            || Some([self.chance(Deck { n: n - 1, m: m - 1 })?, self.chance(Deck { n: n - 1, m })?]);
        let parents = (1 < m && m < n).then(parents).flatten();
        Some(Selection {
            rules: self.rules.clone(),
            ending: self.ending,
            deck,
            chance: self.chance(deck)?,
            parents,
        })
    }
}

impl Selection {
    pub async fn detail(&self) -> Detail {
        let (top, total) = (self.chance.count(), self.chance.total());
        let sign = if self.chance.is_exact_to(Notation::PLACES) { '=' } else { '≈' };
        let share =
            if total.bits() <= 40 { format!("{top} of the {total}") } else { "that share of the".into() };
        let text = format!("{} in {share} orders.\n\n{}", capitalised(self.ending), self.parents());
        let mut orders = self.orders();
        let more_orders = orders.len().saturating_sub(MOST_ORDERS_DRAWN);
        orders.truncate(MOST_ORDERS_DRAWN);
        Detail {
            headline: format!("{} {sign} {}", self.chance, self.chance.decimal(Notation::PLACES)),
            text,
            endings: self.all_endings().await,
            orders,
            more_orders,
        }
    }

    fn parents(&self) -> String {
        let Some([left, right]) = &self.parents else {
            return "It is at the end of its row, so it does not have two parents.".into();
        };
        let (top, sum) = (self.chance.count(), left.count() + right.count());
        let sums = format!(
            "Tops: **{} + {} = {sum}**{}\n\nBottoms: **{} + {} = {}**",
            left.count(),
            right.count(),
            if sum == *top { String::new() } else { format!(", not {top}") },
            left.total(),
            right.total(),
            self.chance.total()
        );
        let (n, owner) = (self.deck.n, self.rules.seat_of_card(self.deck.n - 1) + 1);
        let why = |gap: BigUint, direction: &str| {
            format!(
                "{sums}\n\n**An exception: {gap} {direction}.** In that many orders Player {owner} loses \
                 on the very last card, number {n}. Without that card, as the left parent sees them, they \
                 are draws."
            )
        };
        match top.cmp(&sum) {
            std::cmp::Ordering::Equal => sums,
            std::cmp::Ordering::Greater => why(top - &sum, "more"),
            std::cmp::Ordering::Less => why(&sum - top, "fewer"),
        }
    }

    async fn all_endings(&self) -> String {
        let chances = chances(&self.rules, self.deck).await;
        let sum = Fraction::new(chances.iter().map(Fraction::count).sum(), self.chance.total().clone());
        let row = |(ending, chance): (Ending, &Fraction)| {
            format!("| {} | {} |", capitalised(ending), chance.brief())
        };
        format!(
            "| Ending | Chance |\n{}\n| **Together** | **{}** |",
            join(self.rules.endings().zip(&chances).map(row), "\n"),
            sum.brief()
        )
    }

    fn orders(&self) -> Vec<Order> {
        let Deck { n, m } = self.deck;
        let all = if n <= LARGEST_DECK_DRAWN { 0..1u32 << n } else { 0..0 };
        let order = |bits: u32| {
            let reds: Vec<bool> = (0..n).rev().map(|card| bits >> card & 1 == 1).collect();
            let deal = Deal::of(&self.rules, reds.clone());
            (deal.ending == self.ending).then_some(Order { reds, drawn: deal.cards.len() })
        };
        all.rev().filter(|bits| bits.count_ones() as usize == m).filter_map(order).collect()
    }
}

fn capitalised(ending: Ending) -> String {
    ending.to_string().replace("nobody", "Nobody")
}

impl std::fmt::Display for Deck {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}, {} of them red", count(self.n, "card"), self.m)
    }
}
