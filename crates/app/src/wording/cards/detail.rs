//! What a selected entry means, and where it comes from.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{DeckOrder, Detail, Discrepancy, Parents};
use turnwise_core::{Ending, Fraction};

use super::chance::{brief, with_decimal};
use crate::say;
use crate::words::join;

/// More would be a wall of cards.
const MOST_ORDERS_DRAWN: usize = 60;
/// Numbers of over about 12 digits are in the headline, and are not said again in a sentence.
const MOST_BITS_IN_A_SENTENCE: u64 = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Description {
    pub headline: String,
    pub text: String,
    /// A table of every ending's chance.
    pub endings: String,
    /// For a small deck, the first of the orders that the entry counts, and how many more there are.
    pub orders: Vec<DeckOrder>,
    pub more_orders: usize,
}

pub fn describe(detail: &Detail) -> Description {
    let origin = match &detail.parents {
        Some(parents) => origin(&detail.chance, parents),
        None => say!(entry_at_end),
    };
    Description {
        headline: with_decimal(&detail.chance),
        text: format!("{}\n\n{origin}", meaning(detail.ending, &detail.chance)),
        endings: table_of_endings(detail),
        orders: detail.orders.iter().take(MOST_ORDERS_DRAWN).cloned().collect(),
        more_orders: detail.orders.len().saturating_sub(MOST_ORDERS_DRAWN),
    }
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

fn table_of_endings(detail: &Detail) -> String {
    let mut rows = vec![format!("| {} | {} |", say!(entry_ending), say!(entry_chance))];
    for (ending, chance) in &detail.endings {
        let name = match ending {
            Ending::Loses(player) => say!(entry_loses, player),
            Ending::Draw => say!(entry_nobody_loses),
        };
        rows.push(format!("| {name} | {} |", brief(chance)));
    }
    rows.push(format!("| **{}** | **{}** |", say!(entry_together), brief(&detail.together)));
    join(rows, "\n")
}
