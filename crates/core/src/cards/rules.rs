//! Who draws which card, and when they lose.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// How many may play (p).
pub const PLAYERS_RANGE: RangeInclusive<usize> = 1..=20;
/// How many cards a turn may draw (s). The largest takes the largest deck at once.
pub const TURN_RANGE: RangeInclusive<usize> = 1..=1000;
/// Which of a player's red cards may be the one that loses (g).
pub const GOAL_RANGE: RangeInclusive<usize> = 1..=20;
/// How many cards a deck may have (n), and so how many rows a triangle of exact numbers may have.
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
    /// The cards, and the row.
    pub n: usize,
    /// The red cards, and the place in the row, from 1 to n.
    pub m: usize,
}

impl Deck {
    /// The two places above this one, left and right. `None` at either end of a row.
    pub fn parents(self) -> Option<[Self; 2]> {
        let Self { n, m } = self;
        let is_inside = 1 < m && m < n;
        is_inside.then(|| [Self { n: n - 1, m: m - 1 }, Self { n: n - 1, m }])
    }

    /// The entries whose tops add up to B(n) share this n.
    pub fn diagonal(self) -> usize {
        self.n + self.m - 1
    }

    /// How far it is to the right of its row's middle, in halves of an entry.
    pub fn half_column(self) -> i32 {
        2 * self.m as i32 - self.n as i32 - 1
    }
}

/// Where an entry lies with respect to the draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Region {
    /// This deck can end in a draw.
    Draws,
    /// No draw here, but its left parent has one, so the theorem does not cover it.
    StartingValue,
    /// No draw here or in its left parent, so the Pascal rule holds.
    NoDraws,
}

impl Region {
    /// The region of a deck, which is the same in all of a game's triangles.
    pub fn of(rules: &CardRules, Deck { n, m }: Deck) -> Self {
        if m <= rules.most_reds_in_a_draw(n) {
            Self::Draws
        } else if m > 1 && m - 1 <= rules.most_reds_in_a_draw(n - 1) {
            Self::StartingValue
        } else {
            Self::NoDraws
        }
    }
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
        let mut reds = 0;
        for (&turn, &goal) in self.turns.iter().zip(&self.goals) {
            let in_last_round = turn.min(last_round);
            last_round -= in_last_round;
            let cards = n / round * turn + in_last_round;
            reds += cards.min(goal - 1);
        }
        reds
    }

    /// The seat, counted from 0, that draws the card with this index, counted from 0.
    pub(crate) fn seat_of_card(&self, index: usize) -> usize {
        let round: usize = self.turns.iter().sum();
        let mut place = index % round;
        let mut seat = 0;
        while place >= self.turns[seat] {
            place -= self.turns[seat];
            seat += 1;
        }
        seat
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
    let is_shared = values.windows(2).all(|pair| pair[0] == pair[1]);
    if is_shared { values.get(..1).unwrap_or(values) } else { values }
}

impl fmt::Display for CardRules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |values: &[usize]| {
            let values: Vec<String> = shared_or_each(values).iter().map(usize::to_string).collect();
            values.join(", ")
        };
        write!(formatter, "p = {}; s = {}; g = {}", self.players(), listed(&self.turns), listed(&self.goals))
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
