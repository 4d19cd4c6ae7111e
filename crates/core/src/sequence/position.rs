//! Who owns what, and whose turn it is.

use std::ops::Deref;

use super::by_player::ByPlayer;
use super::number::{Number, NumberSet};
use super::player::{PLAYERS, Player};
use super::rules::Rules;
use super::sequences::Sequence;

/// Numbers handed to each side, with nothing checked. [`Position::try_from`] checks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The board that the numbers should be on.
    pub rules: Rules,
    /// The numbers that each side is to own.
    pub owned: ByPlayer<NumberSet>,
    /// Who is to take the next number.
    pub to_move: Player,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// This number is greater than n.
    OffBoard(Number),
    /// Both sides were handed this number.
    OwnedTwice(Number),
}

/// A board on which each number has at most one owner, and a side to move.
///
/// Unlike a [`Game`](super::Game), it need not arise from taking turns: the solver also asks what would happen
/// after a pass. Nor does it know whether the game has ended.
///
/// ```
/// use turnwise_core::{Number, Player, Rules, sequence::Position};
///
/// let five = Number::new(5).unwrap();
/// let position = Position::opening(Rules::default()).after(five);
/// assert_eq!(position.owner(five), Some(Player::Creator));
/// assert_eq!(position.to_move(), Player::Breaker);
/// assert_eq!(position.free().len(), 8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    owned: ByPlayer<NumberSet>,
    to_move: Player,
}

impl Position {
    /// The empty board, with the side that starts to move.
    pub fn opening(rules: Rules) -> Self {
        Self { rules, owned: ByPlayer::default(), to_move: rules.first() }
    }

    /// The board, and the length of a sequence.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Who takes the next number, even if the game has ended.
    pub fn to_move(&self) -> Player {
        self.to_move
    }

    /// How many numbers are left in this turn, if the board has that many.
    pub fn left_in_turn(&self) -> usize {
        self.rules.variant().turn_at(self.rules.first(), self.rules.n() - self.free().len()).1
    }

    /// The numbers that one side has claimed.
    pub fn owned_by(&self, player: Player) -> NumberSet {
        self.owned[player]
    }

    /// Who has claimed a number. `None` if it is free, or off the board.
    pub fn owner(&self, number: Number) -> Option<Player> {
        PLAYERS.into_iter().find(|&player| self.owned[player].contains(number))
    }

    /// The numbers of the board that nobody has claimed.
    pub fn free(&self) -> NumberSet {
        self.rules.numbers().filter(|&number| self.owner(number).is_none()).collect()
    }

    /// The position once the side to move has claimed a number, which must be free. For a number that a person
    /// chose, use [`Game::play`](super::Game::play), which says why it refuses one.
    pub fn after(mut self, number: Number) -> Self {
        debug_assert!(number.get() <= self.rules.n(), "{number} is off the board");
        debug_assert!(self.owner(number).is_none(), "{number} is taken");
        self.owned[self.to_move] = self.owned[self.to_move].with(number);
        let turn_length = self.rules.variant().turn_length(self.to_move);
        let is_turn_over = self.owned[self.to_move].len().is_multiple_of(turn_length);
        if is_turn_over { self.after_pass() } else { self }
    }

    /// As if the side to move had claimed several free numbers in one turn.
    pub fn after_all(self, numbers: NumberSet) -> Self {
        let claim = |position: Self, number| position.after(number).with_turn(self.to_move);
        numbers.iter().fold(self, claim).after_pass()
    }

    /// As if the side to move had claimed nothing.
    pub fn after_pass(self) -> Self {
        self.with_turn(self.to_move.opponent())
    }

    /// The same numbers, with this side to move.
    pub fn with_turn(self, to_move: Player) -> Self {
        Self { to_move, ..self }
    }

    /// The sequences that hold no Breaker number.
    pub fn open_sequences(&self) -> impl Iterator<Item = Sequence> {
        self.sequences_open_to(Player::Creator)
    }

    /// The sequences with which a side could still win. A side that only blocks has none.
    pub fn sequences_open_to(&self, side: Player) -> impl Iterator<Item = Sequence> {
        let is_blocked = move |number| self.owned[side.opponent()].contains(number);
        let sequences = self.rules.variant().builds(side).then(|| self.rules.sequences());
        sequences.into_iter().flatten().filter(move |sequence| !sequence.numbers().any(is_blocked))
    }

    /// `None` unless it is a position of the standard game.
    pub fn as_standard(&self) -> Option<StandardPosition<'_>> {
        self.rules.variant().is_standard().then_some(StandardPosition(self))
    }

    /// The numbers of a sequence that Creator does not own.
    pub fn missing(&self, sequence: Sequence) -> impl Iterator<Item = Number> {
        sequence.numbers().filter(|&number| !self.owned.creator.contains(number))
    }
}

/// A position of the standard game. The book and the fast search take nothing else, so their results cannot be
/// mistaken for a variant's. Only [`Position::as_standard`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct StandardPosition<'a>(&'a Position);

impl Deref for StandardPosition<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.0
    }
}

impl TryFrom<Setup> for Position {
    type Error = SetupError;

    fn try_from(Setup { rules, owned, to_move }: Setup) -> Result<Self, SetupError> {
        let mut all_owned = owned.creator.iter().chain(owned.breaker.iter());
        if let Some(number) = all_owned.find(|number| number.get() > rules.n()) {
            return Err(SetupError::OffBoard(number));
        }
        if let Some(number) = owned.creator.iter().find(|&number| owned.breaker.contains(number)) {
            return Err(SetupError::OwnedTwice(number));
        }
        Ok(Self { rules, owned, to_move })
    }
}
