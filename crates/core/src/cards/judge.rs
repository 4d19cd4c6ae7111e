//! Whether someone has counted a deck's orders correctly, and if not, what may have gone wrong.

use std::num::NonZeroU64;

use num_bigint::BigUint;

use super::by_card::losses_by_card;
use super::chances::small_chances;
use super::decimal::{Accuracy, Decimal};
use super::rules::{CardRules, Deck, Ending};

/// An answer to "in how many orders?" or "with what chance?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// The number of orders.
    Orders(u64),
    /// The chance, as a top and a bottom in any terms.
    Chance(u64, NonZeroU64),
    /// The chance, as a decimal's digits and how many of them come after its mark.
    Decimal(u64, u8),
}

/// What the person had before them. One wrong number can come from several slips, and this says which is likelier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Given {
    /// Only the rules and the deck.
    Deck,
    /// The rows of the triangle above the entry.
    Triangle,
}

/// How a [`Guess`] stands to the true count. An entry's parents are the two entries above it. A judgement of a wrong
/// guess never holds the true count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountJudgement {
    /// It is right.
    Right {
        /// The true count.
        count: u64,
        /// How many orders the deck has.
        total: u64,
        /// The tops of the parents, the left one first. `None` at either end of a row.
        parents: Option<[u64; 2]>,
    },
    /// It is the sum of the parents' tops, and here that is wrong.
    MisledByPascal,
    /// No whole number of orders has this chance.
    ImpossibleChance {
        /// How many orders the deck has.
        total: u64,
    },
    /// It is every order of the deck, or more, and the ending does not come in all.
    AllOrMore {
        /// How many orders the deck has.
        total: u64,
    },
    /// It counts just the orders whose last card is red, which are the left parent's.
    OnlyRedLast,
    /// It counts just the orders whose last card is black, which are the right parent's.
    OnlyBlackLast,
    /// It is the chance for this parent's deck.
    ParentsChance(Deck),
    /// It counts the orders that do not have the ending.
    TheOthers,
    /// It is right for this other ending.
    OtherEnding(Ending),
    /// It counts the losses up to this card, and none of the later ones.
    StopsAt(usize),
    /// It is out of all 2ⁿ colourings, whatever their number of red cards.
    OutOfColourings,
    /// It is the count out of n!, which tells apart the cards of one colour.
    OutOfShuffles,
    /// It is the count out of the orders that lack the ending.
    Odds,
    /// It counts shuffles, and so tells apart the cards of one colour.
    CountsShuffles,
    /// It is one share for each player, and their chances differ.
    EqualShares,
    /// It is the chance that one card is red.
    OneCardRed,
    /// It is below the true count.
    TooFew,
    /// It is above the true count.
    TooMany,
}

impl CountJudgement {
    /// Whether the guess was the true count.
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right { .. })
    }

    /// Whether the guess is wrong, and no usual slip explains it.
    pub fn is_unexplained(&self) -> bool {
        matches!(self, Self::TooFew | Self::TooMany | Self::ImpossibleChance { .. } | Self::AllOrMore { .. })
    }
}

/// `None` if the ending is not one of these rules', if the deck is in no triangle, or if its orders cannot be counted in
/// 64 bits.
///
/// ```
/// use turnwise_core::cards::{CountJudgement, Deck, Given, Guess, judge_count};
/// use turnwise_core::{CardRules, Ending};
///
/// let (four_players, deck) = (CardRules::default(), Deck { n: 7, m: 3 });
/// let judge = |orders| judge_count(&four_players, Ending::Loses(1), deck, Guess::Orders(orders), Given::Deck);
/// assert!(judge(16).unwrap().is_right());
/// assert_eq!(judge(15), Some(CountJudgement::StopsAt(1)));
/// ```
pub fn judge_count(
    rules: &CardRules,
    ending: Ending,
    deck: Deck,
    guess: Guess,
    given: Given,
) -> Option<CountJudgement> {
    let entry = Counted::new(rules, ending, deck)?;
    let Counted { count, total, .. } = entry;
    if entry.is_given_as(guess, count) {
        let parents = entry.parents.map(|parents| parents.map(|parent| parent.count));
        return Some(CountJudgement::Right { count, total, parents });
    }
    let (of_parents, of_deck) = (entry.slip_with_parents(guess), entry.slip_with_deck(guess));
    let slip = if given == Given::Triangle { of_parents.or(of_deck) } else { of_deck.or(of_parents) };
    Some(
        slip.or_else(|| entry.wrong_total(guess))
            .or_else(|| entry.shortcut(guess))
            .unwrap_or_else(|| entry.miss(guess)),
    )
}

#[derive(Clone, Copy)]
struct Parent {
    deck: Deck,
    count: u64,
    total: u64,
}

/// An entry, with the other counts that can be mistaken for it.
struct Counted<'a> {
    rules: &'a CardRules,
    ending: Ending,
    deck: Deck,
    count: u64,
    total: u64,
    /// In the order of [`CardRules::endings`].
    each_ending: Vec<u64>,
    parents: Option<[Parent; 2]>,
}

impl<'a> Counted<'a> {
    fn new(rules: &'a CardRules, ending: Ending, deck: Deck) -> Option<Self> {
        let place = rules.endings().position(|possible| possible == ending)?;
        let (each_ending, total) = small_chances(rules, deck)?;
        let parent = |deck| {
            small_chances(rules, deck).map(|(counts, total)| Parent { deck, count: counts[place], total })
        };
        let parents = deck.parents().and_then(|[left, right]| Some([parent(left)?, parent(right)?]));
        Some(Self { rules, ending, deck, count: each_ending[place], total, each_ending, parents })
    }

    /// Whether the guess says that so many of the deck's orders have the ending.
    fn is_given_as(&self, guess: Guess, orders: u64) -> bool {
        guess == Guess::Orders(orders) || guess.is_chance(orders, self.total)
    }

    /// A guess of none or all is no evidence of any slip.
    fn counts(&self, guess: Guess, orders: u64) -> bool {
        (1..self.total).contains(&orders) && self.is_given_as(guess, orders)
    }

    fn slip_with_parents(&self, guess: Guess) -> Option<CountJudgement> {
        let [left, right] = self.parents?;
        let sum = left.count + right.count;
        if sum > 0 && self.is_given_as(guess, sum) {
            Some(CountJudgement::MisledByPascal)
        } else if sum == self.count && self.counts(guess, left.count) {
            Some(CountJudgement::OnlyRedLast)
        } else if self.counts(guess, right.count) {
            Some(CountJudgement::OnlyBlackLast)
        } else {
            let is_guessed = |parent: &Parent| {
                (1..parent.total).contains(&parent.count) && guess.is_chance(parent.count, parent.total)
            };
            [left, right]
                .into_iter()
                .find(is_guessed)
                .map(|parent| CountJudgement::ParentsChance(parent.deck))
        }
    }

    fn slip_with_deck(&self, guess: Guess) -> Option<CountJudgement> {
        let mut so_far = 0;
        let stops_early = losses_by_card(self.rules, self.ending, self.deck).into_iter().find_map(|loss| {
            so_far += loss.orders;
            self.counts(guess, so_far).then_some(CountJudgement::StopsAt(loss.card))
        });
        let mut endings = self.rules.endings().zip(&self.each_ending);
        let other_ending = endings.find(|&(_, &orders)| self.counts(guess, orders)).map(|(other, _)| other);
        let the_others = self.counts(guess, self.total - self.count).then_some(CountJudgement::TheOthers);
        stops_early.or(the_others).or(other_ending.map(CountJudgement::OtherEnding))
    }

    fn wrong_total(&self, guess: Guess) -> Option<CountJudgement> {
        let (Deck { n, m }, count) = (self.deck, self.count);
        let is_out_of = |total: Option<u64>| {
            count > 0 && total.is_some_and(|total| total > count && guess.is_chance(count, total))
        };
        let colourings = 1u64.checked_shl(n as u32);
        let has_colourings_below =
            matches!(guess, Guess::Chance(_, bottom) if Some(bottom.get()) == colourings);
        let shuffles = || count.checked_mul(factorial(m)?)?.checked_mul(factorial(n - m)?);
        if has_colourings_below || is_out_of(colourings) {
            Some(CountJudgement::OutOfColourings)
        } else if is_out_of(factorial(n)) {
            Some(CountJudgement::OutOfShuffles)
        } else if is_out_of(Some(self.total - count)) {
            Some(CountJudgement::Odds)
        } else {
            (shuffles().map(Guess::Orders) == Some(guess)).then_some(CountJudgement::CountsShuffles)
        }
    }

    /// An answer that needs no counting at all.
    fn shortcut(&self, guess: Guess) -> Option<CountJudgement> {
        let (Deck { n, m }, players) = (self.deck, self.rules.players());
        let seats_differ = self.each_ending[..players].iter().any(|&orders| orders != self.each_ending[0]);
        let is_one_share = guess.is_chance(1, players as u64)
            || matches!(guess, Guess::Orders(orders) if orders.checked_mul(players as u64) == Some(self.total));
        if self.ending != Ending::Draw && seats_differ && is_one_share {
            Some(CountJudgement::EqualShares)
        } else {
            (m < n && guess.is_chance(m as u64, n as u64)).then_some(CountJudgement::OneCardRed)
        }
    }

    fn miss(&self, guess: Guess) -> CountJudgement {
        let (top, bottom): (BigUint, BigUint) = match guess {
            Guess::Orders(orders) => (orders.into(), self.total.into()),
            Guess::Chance(top, bottom) => (top.into(), bottom.get().into()),
            Guess::Decimal(digits, places) => (digits.into(), BigUint::from(10u8).pow(places.into())),
        };
        let scaled = &top * self.total;
        // Where the ending is certain, the total is the answer.
        let may_tell_total = self.count < self.total;
        if may_tell_total && top >= bottom {
            CountJudgement::AllOrMore { total: self.total }
        } else if may_tell_total && matches!(guess, Guess::Chance(..)) && &scaled % &bottom != BigUint::ZERO {
            CountJudgement::ImpossibleChance { total: self.total }
        } else if scaled < bottom * self.count {
            CountJudgement::TooFew
        } else {
            CountJudgement::TooMany
        }
    }
}

impl Guess {
    /// Whether it is a chance, and this one. A decimal may be rounded.
    fn is_chance(self, count: u64, total: u64) -> bool {
        match self {
            Self::Orders(_) => false,
            Self::Chance(top, bottom) => {
                u128::from(top) * u128::from(total) == u128::from(count) * u128::from(bottom.get())
            }
            Self::Decimal(digits, places) => {
                Decimal { digits: digits.into(), places: places.into() }.accuracy(count, total)
                    == Accuracy::Right
            }
        }
    }
}

fn factorial(n: usize) -> Option<u64> {
    (1..=n as u64).try_fold(1, u64::checked_mul)
}
