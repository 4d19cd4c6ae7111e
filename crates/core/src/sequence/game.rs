//! A game is its rules and its moves; everything else is derived from them.

use serde::{Deserialize, Serialize};

use super::number::Number;
use super::position::Position;
use super::rules::{Player, Rules};
use super::sequences::Sequence;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Creator owns this sequence.
    CreatorWins(Sequence),
    /// Every sequence holds a Breaker number.
    BreakerWins,
}

impl Outcome {
    /// Who won.
    pub fn winner(self) -> Player {
        match self {
            Self::CreatorWins(_) => Player::Creator,
            Self::BreakerWins => Player::Breaker,
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The number is greater than n, which is given.
    #[error("the board has the numbers from 1 to {0}")]
    OffBoard(usize),
    /// This player already owns the number.
    #[error("{0} has already taken that number")]
    Taken(Player),
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
}

/// Rules, and the legal moves played so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Rules, Vec<Number>)", into = "(Rules, Vec<Number>)")]
pub struct Game {
    moves: Vec<Number>,
    position: Position,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rules: Rules) -> Self {
        Self { moves: Vec::new(), position: Position::opening(rules), outcome: None }
    }

    /// The board, the length of a sequence, and who started.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The numbers claimed, in order.
    pub fn moves(&self) -> &[Number] {
        &self.moves
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Player> {
        self.outcome.is_none().then_some(self.position.to_move())
    }

    /// Who makes the move with this index, counting from 0.
    pub fn mover(&self, index: usize) -> Player {
        if index.is_multiple_of(2) { self.rules().first() } else { self.rules().first().opponent() }
    }

    /// Who has claimed a number.
    pub fn owner(&self, number: Number) -> Option<Player> {
        self.position.owner(number)
    }

    /// Claims a number for the side to move.
    ///
    /// It fails, and changes nothing, if the game is over or the number is off the board or taken.
    ///
    /// ```
    /// use turnwise_core::{Game, IllegalMove, Number, Player, Rules};
    ///
    /// let mut game = Game::new(Rules::default());
    /// let five = Number::new(5).unwrap();
    /// assert_eq!(game.play(five), Ok(()));
    /// assert_eq!(game.play(five), Err(IllegalMove::Taken(Player::Creator)));
    /// ```
    pub fn play(&mut self, number: Number) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        if number.get() > self.rules().n() {
            return Err(IllegalMove::OffBoard(self.rules().n()));
        }
        if let Some(owner) = self.owner(number) {
            return Err(IllegalMove::Taken(owner));
        }
        self.position = self.position.after(number);
        self.outcome = outcome_after_a_move(&self.position);
        self.moves.push(number);
        Ok(())
    }

    /// The game as it stood after its first `count` moves, or the whole game if it has no more than that.
    pub fn rewound(&self, count: usize) -> Self {
        if count >= self.moves.len() {
            return self.clone();
        }
        let moves = self.moves[..count].to_vec();
        let position = moves.iter().copied().fold(Position::opening(self.rules()), Position::after);
        Self { moves, position, outcome: None }
    }
}

/// Only the side that has just moved can have won.
fn outcome_after_a_move(position: &Position) -> Option<Outcome> {
    match position.to_move().opponent() {
        Player::Creator => {
            let is_finished = |&sequence: &Sequence| position.missing(sequence).next().is_none();
            position.rules().sequences().find(is_finished).map(Outcome::CreatorWins)
        }
        Player::Breaker => position.open_sequences().next().is_none().then_some(Outcome::BreakerWins),
    }
}

impl From<&Game> for Position {
    fn from(game: &Game) -> Self {
        game.position
    }
}

impl From<Game> for (Rules, Vec<Number>) {
    fn from(game: Game) -> Self {
        (game.rules(), game.moves)
    }
}

impl TryFrom<(Rules, Vec<Number>)> for Game {
    type Error = IllegalMove;

    fn try_from((rules, moves): (Rules, Vec<Number>)) -> Result<Self, IllegalMove> {
        let mut game = Self::new(rules);
        moves.into_iter().try_for_each(|number| game.play(number))?;
        Ok(game)
    }
}
