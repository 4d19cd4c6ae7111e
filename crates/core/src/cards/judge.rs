//! Whether someone has counted a deck's orders correctly, and if not, what may have gone wrong.

use std::num::NonZeroU64;

use num_bigint::BigUint;

use super::fraction::Fraction;
use super::rules::{CardRules, Deck, Ending};
use super::triangle::triangle;

/// An answer to "in how many orders?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// The number of orders.
    Orders(u64),
    /// The chance, as a top and a bottom in any terms.
    Chance(u64, NonZeroU64),
}

/// How a [`Guess`] stands to the true count. An entry's parents are the two entries above it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CountJudgement {
    /// It is right, and Pascal's rule gives it.
    RightByPascal {
        /// The true chance.
        chance: Fraction,
        /// The tops of the parents, the left one first.
        parents: [BigUint; 2],
    },
    /// It is right, though the parents miss the orders that end on the very last card.
    RightDespitePascal {
        /// The true chance.
        chance: Fraction,
        /// The sum of the parents' tops.
        sum: BigUint,
    },
    /// It is the sum of the parents' tops, and here that is wrong.
    MisledByPascal,
    /// No whole number of orders has this chance.
    ImpossibleChance {
        /// How many orders the deck has.
        total: BigUint,
    },
    /// It is every order of the deck, or more, and the ending comes in only some.
    AllOrMore {
        /// How many orders the deck has.
        total: BigUint,
    },
    /// It counts just the orders whose last card is red, which are the left parent's.
    OnlyRedLast,
    /// It counts just the orders whose last card is black, which are the right parent's.
    OnlyBlackLast,
    /// It counts the orders that do not have the ending.
    TheOthers,
    /// It is below the true count.
    TooFew,
    /// It is above the true count.
    TooMany,
}

impl CountJudgement {
    /// Whether the guess was the true count.
    pub fn is_right(&self) -> bool {
        matches!(self, Self::RightByPascal { .. } | Self::RightDespitePascal { .. })
    }
}

/// `None` if the ending is not one of these rules', or the deck's entry lacks a parent.
///
/// ```
/// use turnwise_core::cards::{CountJudgement, Deck, Guess, judge_count};
/// use turnwise_core::{CardRules, Ending};
///
/// let four_players = CardRules::new(vec![1; 4], vec![1; 4]).unwrap();
/// let judge = |orders| judge_count(&four_players, Ending::Loses(1), Deck { n: 7, m: 3 }, Guess::Orders(orders));
/// assert!(judge(16).unwrap().is_right());
/// assert_eq!(judge(15), Some(CountJudgement::TooFew));
/// ```
pub fn judge_count(rules: &CardRules, ending: Ending, deck: Deck, guess: Guess) -> Option<CountJudgement> {
    let mut rows = triangle(rules, ending).ok()?;
    let row_above = rows.nth(deck.n.checked_sub(2)?)?;
    let place = deck.m.checked_sub(1)?;
    let left = row_above.get(place.checked_sub(1)?)?.chance.count().clone();
    let right = row_above.get(place)?.chance.count().clone();
    let chance = rows.next()?.get(place)?.chance.clone();
    Some(compare(guess, chance, [left, right]))
}

fn compare(guess: Guess, chance: Fraction, parents: [BigUint; 2]) -> CountJudgement {
    let total = chance.total().clone();
    let Some(guessed) = orders_in(guess, &total) else { return CountJudgement::ImpossibleChance { total } };
    let sum = &parents[0] + &parents[1];
    let is_right = guessed == *chance.count();
    let is_parents_sum = guessed == sum;
    let is_certain = *chance.count() == total;
    if is_right && is_parents_sum {
        CountJudgement::RightByPascal { chance, parents }
    } else if is_right {
        CountJudgement::RightDespitePascal { chance, sum }
    } else if is_parents_sum {
        CountJudgement::MisledByPascal
    } else if guessed >= total && !is_certain {
        CountJudgement::AllOrMore { total }
    } else if guessed == parents[0] && sum == *chance.count() {
        CountJudgement::OnlyRedLast
    } else if guessed == parents[1] {
        CountJudgement::OnlyBlackLast
    } else if &guessed + chance.count() == total {
        CountJudgement::TheOthers
    } else if guessed < *chance.count() {
        CountJudgement::TooFew
    } else {
        CountJudgement::TooMany
    }
}

/// `None` if the guess is a chance that no whole number out of `total` gives.
fn orders_in(guess: Guess, total: &BigUint) -> Option<BigUint> {
    match guess {
        Guess::Orders(orders) => Some(orders.into()),
        Guess::Chance(top, bottom) => {
            let scaled = total * top;
            let is_whole = &scaled % bottom.get() == BigUint::ZERO;
            is_whole.then(|| scaled / bottom.get())
        }
    }
}
