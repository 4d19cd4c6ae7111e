//! Decks that are about as hard to count as a teacher's own, and whose answers all differ.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::cards::{CardRules, Deck, Ending, Fraction, chances};

/// With this many different answers, a class of 30 is most unlikely to have 7 with the same one.
pub const MOST_DECKS: usize = 30;
/// Ranges are widened until they give this many decks.
const ENOUGH_DECKS: usize = 26;
/// A deck grows by up to this many cards before it may have another red one, which makes counting harder.
const GROWTH_WITH_THE_SAME_REDS: usize = 3;
const MOST_GROWTH: usize = 16;
/// Two chances that agree to this many places would have the same decimal for an answer.
const PLACES: u8 = 2;

/// What a student must work out about a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    /// The number of orders with an ending. If it is a player's loss, students are asked about different players.
    Count(Ending),
    /// The chance of an ending, likewise.
    Chance(Ending),
    /// The number of orders that the worst seat loses.
    WorstSeat,
}

/// The least and the most of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeckRanges {
    /// Cards.
    pub n: [usize; 2],
    /// Red cards.
    pub m: [usize; 2],
}

/// The smallest decks in the ranges, each with the ending to ask about. No two have the same answer, and none has an
/// ending that is certain or impossible.
pub async fn similar_decks(rules: &CardRules, asked: Asked, ranges: DeckRanges) -> Vec<(Deck, Ending)> {
    let mut answers = BTreeSet::new();
    let mut decks = Vec::new();
    for n in ranges.n[0]..=ranges.n[1] {
        for m in ranges.m[0]..=ranges.m[1].min(n) {
            let deck = Deck { n, m };
            let endings: Vec<(Ending, Fraction)> = rules.endings().zip(chances(rules, deck).await).collect();
            let losses = endings.iter().filter(|(ending, _)| *ending != Ending::Draw);
            let offered: Vec<&(Ending, Fraction)> = match asked {
                Asked::WorstSeat => losses.max_by_key(|(_, chance)| chance.count()).into_iter().collect(),
                Asked::Count(Ending::Draw) | Asked::Chance(Ending::Draw) => {
                    endings.last().into_iter().collect()
                }
                Asked::Count(_) | Asked::Chance(_) => losses.collect(),
            };
            for (ending, chance) in offered {
                // A count of 1 or 2 is the first thing that anyone would guess.
                let is_worth_asking = *chance.count() > 2u8.into() && chance.count() != chance.total();
                let answer = if let Asked::Chance(_) = asked {
                    chance.decimal(PLACES)
                } else {
                    chance.count().to_string()
                };
                if is_worth_asking && answers.insert(answer) {
                    decks.push((deck, *ending));
                }
            }
            if decks.len() >= MOST_DECKS {
                decks.truncate(MOST_DECKS);
                return decks;
            }
        }
    }
    decks
}

/// The narrowest ranges, from `deck` upwards, that give enough decks; or else the widest that are tried.
pub async fn usual_ranges(rules: &CardRules, asked: Asked, deck: Deck, most_cards: usize) -> DeckRanges {
    let with_growth = |growth: usize| DeckRanges {
        n: [deck.n, (deck.n + growth).min(most_cards)],
        m: [deck.m, deck.m + usize::from(growth > GROWTH_WITH_THE_SAME_REDS)],
    };
    for ranges in (0..MOST_GROWTH).map(with_growth) {
        if similar_decks(rules, asked, ranges).await.len() >= ENOUGH_DECKS {
            return ranges;
        }
    }
    with_growth(MOST_GROWTH)
}
