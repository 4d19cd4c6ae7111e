//! Counts the draws directly, by how the red cards are shared among the players.

use itertools::Itertools;

use super::rules::{CardRules, Deck, Loss};

/// With more ways to share the reds, the sum is too long to be of help.
const MOST_SHARES: usize = 8;
const MOST_TRIED: usize = 10_000;

/// One way to share the red cards so that nobody loses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// How many each player gets.
    pub reds: Vec<usize>,
    /// In how many ways those can lie among that player's cards.
    pub ways: Vec<u64>,
}

impl Share {
    /// How many orders it counts.
    pub fn orders(&self) -> u64 {
        self.ways.iter().product()
    }
}

/// Every share that is a draw. `None` if there are too many, or if it matters where a player's reds lie. The deck's
/// orders must be few enough to count in 64 bits.
pub fn drawn_shares(rules: &CardRules, deck: Deck) -> Option<Vec<Share>> {
    let hands: Vec<usize> =
        (1..=rules.players()).map(|player| rules.cards_of(player, deck.n).count()).collect();
    let safe: Vec<_> =
        hands.iter().zip(rules.goals()).map(|(&cards, &goal)| 0..goal.min(cards + 1)).collect();
    let tried = safe.iter().map(ExactSizeIterator::len).fold(1, usize::saturating_mul);
    if rules.loss() != Loss::InAll || tried > MOST_TRIED {
        return None;
    }
    let share = |reds: Vec<usize>| {
        let ways =
            hands.iter().zip(&reds).map(|(&cards, &reds)| num_integer::binomial(cards as u64, reds as u64));
        Share { ways: ways.collect(), reds }
    };
    let uses_every_red = |reds: &Vec<usize>| reds.iter().sum::<usize>() == deck.m;
    let shares: Vec<Share> =
        safe.into_iter().multi_cartesian_product().filter(uses_every_red).map(share).collect();
    (1..=MOST_SHARES).contains(&shares.len()).then_some(shares)
}
