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

/// How many turns one round may have.
pub const LONGEST_ORDER: usize = 64;

/// Which of a player's red cards count together towards their loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Loss {
    /// All that they have taken.
    #[default]
    InAll,
    /// The count starts again at each of their turns.
    InOneTurn,
    /// The count starts again at each of their black cards, and carries over from turn to turn.
    InARow,
}

impl Loss {
    const ALL: [Self; 3] = [Self::InAll, Self::InOneTurn, Self::InARow];
}

/// For each player, the cards drawn in a turn (s) and the red card that loses (g); and the order of their turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Lists", into = "Lists")]
pub struct CardRules {
    turns: Vec<usize>,
    goals: Vec<usize>,
    order: Vec<usize>,
    loss: Loss,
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
    /// A round is too long, leaves a player out, or names one who is not in the game.
    #[error("an order must have up to 64 turns, with every player in it and nobody else")]
    Order,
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

    /// The n of the diagonal sum B(n) to which this entry belongs.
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
    /// No draw here or in its left parent, so Pascal's rule holds.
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
            Ok(Self { order: (1..=turns.len()).collect(), turns, goals, loss: Loss::InAll })
        }
    }

    /// The same game with another round of turns, such as 1, 2, 2, 1. Every player must have one.
    pub fn with_order(self, order: Vec<usize>) -> Result<Self, CardRulesError> {
        let mut players = 1..=self.players();
        let is_sound = order.len() <= LONGEST_ORDER
            && order.iter().all(|player| players.contains(player))
            && players.all(|player| order.contains(&player));
        if is_sound { Ok(Self { order, ..self }) } else { Err(CardRulesError::Order) }
    }

    /// The same game with another way to lose.
    pub fn with_loss(self, loss: Loss) -> Self {
        Self { loss, ..self }
    }

    /// Whose turns make one round. Players are counted from 1.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// Which red cards count together.
    pub fn loss(&self) -> Loss {
        self.loss
    }

    /// Whether a round is anything but each player once, from the first.
    pub fn has_own_order(&self) -> bool {
        !self.order.iter().copied().eq(1..=self.players())
    }

    /// Whether it has its own order, or another loss than [`Loss::InAll`].
    pub fn is_custom(&self) -> bool {
        self.has_own_order() || self.loss != Loss::InAll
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
        let round = self.cards_in_a_round();
        let mut last_round = n % round;
        let mut cards = [0; *PLAYERS_RANGE.end()];
        let mut safe_in_turns = 0;
        for (seat, turn) in self.round() {
            let in_last_round = turn.min(last_round);
            last_round -= in_last_round;
            cards[seat] += n / round * turn + in_last_round;
            let safe = self.goals[seat] - 1;
            safe_in_turns += n / round * turn.min(safe) + in_last_round.min(safe);
        }
        let hands = cards.into_iter().zip(&self.goals);
        match self.loss {
            Loss::InAll => hands.map(|(cards, goal)| cards.min(goal - 1)).sum(),
            Loss::InOneTurn => safe_in_turns,
            Loss::InARow => hands.map(|(cards, goal)| cards - cards / goal).sum(),
        }
    }

    /// The numbers of the cards that a player takes from a deck of `n`, if the game lasts. Both are counted from 1.
    pub fn cards_of(&self, player: usize, n: usize) -> impl Iterator<Item = usize> {
        (1..=n).filter(move |card| self.seat_of_card(card - 1) + 1 == player)
    }

    /// Each turn of a round: its seat, counted from 0, and its cards.
    pub(crate) fn round(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.order.iter().map(|player| (player - 1, self.turns[player - 1]))
    }

    fn cards_in_a_round(&self) -> usize {
        self.round().map(|(_, turn)| turn).sum()
    }

    /// The seat that draws the card with this index, and whether that starts a turn. Both are counted from 0.
    pub(crate) fn place_of_card(&self, index: usize) -> (usize, bool) {
        let mut place = index % self.cards_in_a_round();
        for (seat, turn) in self.round() {
            if place < turn {
                return (seat, place == 0);
            }
            place -= turn;
        }
        unreachable!("the place is inside the round")
    }

    pub(crate) fn seat_of_card(&self, index: usize) -> usize {
        self.place_of_card(index).0
    }
}

impl Default for CardRules {
    fn default() -> Self {
        Self { turns: vec![1; 4], goals: vec![1; 4], order: vec![1, 2, 3, 4], loss: Loss::InAll }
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

/// How rules are serialised: s and g, and for a custom game its order and the number of its loss.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Lists(Vec<Vec<usize>>);

impl From<CardRules> for Lists {
    fn from(rules: CardRules) -> Self {
        let custom = rules.is_custom().then(|| [rules.order, vec![rules.loss as usize]]);
        Self([rules.turns, rules.goals].into_iter().chain(custom.into_iter().flatten()).collect())
    }
}

impl TryFrom<Lists> for CardRules {
    type Error = CardRulesError;

    fn try_from(Lists(lists): Lists) -> Result<Self, CardRulesError> {
        match &lists[..] {
            [turns, goals] => Self::new(turns.clone(), goals.clone()),
            [turns, goals, order, loss] => {
                let loss = Loss::ALL
                    .into_iter()
                    .find(|&known| *loss == [known as usize])
                    .ok_or(CardRulesError::Goal)?;
                Ok(Self::new(turns.clone(), goals.clone())?.with_order(order.clone())?.with_loss(loss))
            }
            _ => Err(CardRulesError::Players),
        }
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
        write!(
            formatter,
            "p = {}; s = {}; g = {}",
            self.players(),
            listed(&self.turns),
            listed(&self.goals)
        )?;
        if self.has_own_order() {
            let order: Vec<String> = self.order.iter().map(usize::to_string).collect();
            write!(formatter, "; order = {}", order.join(", "))?;
        }
        match self.loss {
            Loss::InAll => Ok(()),
            Loss::InOneTurn => formatter.write_str("; lose = turn"),
            Loss::InARow => formatter.write_str("; lose = run"),
        }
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
