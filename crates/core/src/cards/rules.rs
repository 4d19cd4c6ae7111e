//! Who draws which card, and when they lose.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::words::join;

pub const PLAYERS_RANGE: RangeInclusive<usize> = 1..=20;
pub const TURN_RANGE: RangeInclusive<usize> = 1..=1000;
pub const GOAL_RANGE: RangeInclusive<usize> = 1..=20;
pub const DECK_RANGE: RangeInclusive<usize> = 1..=1000;

/// For each player, the cards drawn in a turn (s) and the red card that loses (g).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Vec<usize>, Vec<usize>)", into = "(Vec<usize>, Vec<usize>)")]
pub struct CardRules {
    turns: Vec<usize>,
    goals: Vec<usize>,
}

/// Why a card game was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CardRulesError {
    /// There are too few or too many players, or the two lists differ in length.
    #[error("there must be 1 to 20 players, each with one s and one g")]
    Players,
    /// A turn size is outside its limits.
    #[error("s must be a whole number from 1 to 1,000")]
    Turn,
    /// A goal is outside its limits.
    #[error("g must be a whole number from 1 to 20")]
    Goal,
    /// The player asked about is not in the game.
    #[error("v must be one of the players")]
    NoSuchPlayer,
}

/// How a card game can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// This player, counted from 1, loses.
    Loses(usize),
    /// The deck runs out first.
    Draw,
}

/// A deck of `n` cards, `m` of them red; so also a place in a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    pub n: usize,
    pub m: usize,
}

/// Where an entry lies with respect to the draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Region {
    Draws,
    /// No draw here, but its left parent has one, so the theorem does not cover it.
    StartingValue,
    NoDraws,
}

impl CardRules {
    /// A game with one turn size (1 to 1,000) and one goal (1 to 20) for each of 1 to 20 players.
    pub fn new(turns: Vec<usize>, goals: Vec<usize>) -> Result<Self, CardRulesError> {
        if !PLAYERS_RANGE.contains(&turns.len()) || turns.len() != goals.len() {
            Err(CardRulesError::Players)
        } else if !turns.iter().all(|turn| TURN_RANGE.contains(turn)) {
            Err(CardRulesError::Turn)
        } else if !goals.iter().all(|goal| GOAL_RANGE.contains(goal)) {
            Err(CardRulesError::Goal)
        } else {
            Ok(Self { turns, goals })
        }
    }

    /// How many play.
    pub fn players(&self) -> usize {
        self.turns.len()
    }

    /// The cards that each player draws in a turn.
    pub fn turns(&self) -> &[usize] {
        &self.turns
    }

    /// The red card at which each player loses.
    pub fn goals(&self) -> &[usize] {
        &self.goals
    }

    /// Every ending: each player's loss in order, then the draw.
    pub fn endings(&self) -> impl Iterator<Item = Ending> + use<> {
        (1..=self.players()).map(Ending::Loses).chain([Ending::Draw])
    }

    /// The most red cards that a deck of `n` can hold and still end in a draw.
    pub fn most_reds_in_a_draw(&self, n: usize) -> usize {
        let round: usize = self.turns.iter().sum();
        let mut last_round = n % round;
        let safe_reds = |(&turn, &goal): (&usize, &usize)| {
            let in_last_round = turn.min(last_round);
            last_round -= in_last_round;
            (n / round * turn + in_last_round).min(goal - 1)
        };
        self.turns.iter().zip(&self.goals).map(safe_reds).sum()
    }

    /// The seat, counted from 0, that draws the card with this index, counted from 0.
    pub(crate) fn seat_of_card(&self, index: usize) -> usize {
        let (mut seat, mut place) = (0, index % self.turns.iter().sum::<usize>());
        while place >= self.turns[seat] {
            place -= self.turns[seat];
            seat += 1;
        }
        seat
    }

    pub(crate) fn region(&self, Deck { n, m }: Deck) -> Region {
        if m <= self.most_reds_in_a_draw(n) {
            Region::Draws
        } else if m > 1 && m - 1 <= self.most_reds_in_a_draw(n - 1) {
            Region::StartingValue
        } else {
            Region::NoDraws
        }
    }
}

impl Default for CardRules {
    fn default() -> Self {
        Self { turns: vec![1; 4], goals: vec![1; 4] }
    }
}

impl From<CardRules> for (Vec<usize>, Vec<usize>) {
    fn from(rules: CardRules) -> Self {
        (rules.turns, rules.goals)
    }
}

impl TryFrom<(Vec<usize>, Vec<usize>)> for CardRules {
    type Error = CardRulesError;

    fn try_from((turns, goals): (Vec<usize>, Vec<usize>)) -> Result<Self, CardRulesError> {
        Self::new(turns, goals)
    }
}

/// The one value that all players share, or else everyone's.
pub fn shared_or_each(values: &[usize]) -> &[usize] {
    if values.windows(2).all(|pair| pair[0] == pair[1]) { values.get(..1).unwrap_or(values) } else { values }
}

impl fmt::Display for CardRules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [turns, goals] = [&self.turns, &self.goals].map(|values| join(shared_or_each(values), ", "));
        write!(formatter, "p = {}; s = {turns}; g = {goals}", self.players())
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Loses(player) => write!(formatter, "Player {player} loses"),
            Self::Draw => formatter.write_str("nobody loses"),
        }
    }
}
