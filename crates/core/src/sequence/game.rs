//! A game is its rules and its moves; everything else is derived from them.

use serde::{Deserialize, Serialize};

use super::number::Number;
use super::player::{PLAYERS, Player};
use super::position::Position;
use super::result::GameResult;
use super::rules::Rules;
use super::sequences::Sequence;
use super::variant::Variant;

/// How a game of the standard rules ended.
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
    result: Option<GameResult>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rules: Rules) -> Self {
        Self { moves: Vec::new(), position: Position::opening(rules), result: None }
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
        match self.winner()? {
            Player::Creator => self.winning_sequence().map(Outcome::CreatorWins),
            Player::Breaker => Some(Outcome::BreakerWins),
        }
    }

    /// Whose turn it is, unless the game is over.
    pub fn to_move(&self) -> Option<Player> {
        (!self.is_over()).then_some(self.position.to_move())
    }

    /// Who makes the move with this index, counting from 0.
    pub fn mover(&self, index: usize) -> Player {
        self.variant().turn_at(self.rules().first(), index).0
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
        let mover = self.to_move().ok_or(IllegalMove::GameOver)?;
        if number.get() > self.rules().n() {
            return Err(IllegalMove::OffBoard(self.rules().n()));
        }
        if let Some(owner) = self.owner(number) {
            return Err(IllegalMove::Taken(owner));
        }
        self.position = self.position.after(number);
        self.result = result_after_a_move(&self.position, mover);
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
        Self { moves, position, result: None }
    }
}

/// These are for Turnwise's own crates, and hold under every variant.
#[cfg_attr(not(feature = "internal"), doc(hidden))]
impl Game {
    /// Which game is being played.
    pub fn variant(&self) -> Variant {
        self.rules().variant()
    }

    /// Who owns what, and whose turn it is.
    pub fn position(&self) -> Position {
        self.position
    }

    /// How it ended, if it has.
    pub fn result(&self) -> Option<GameResult> {
        self.result
    }

    /// Whether it has been won or tied.
    pub fn is_over(&self) -> bool {
        self.result.is_some()
    }

    /// `None` until the game is over, and after a tie.
    pub fn winner(&self) -> Option<Player> {
        self.result?.winner()
    }

    /// The sequence that ended the game, if one did.
    pub fn winning_sequence(&self) -> Option<Sequence> {
        finished_sequence(&self.position, self.winner()?)
    }

    /// How many numbers the side to move has yet to take in this turn.
    pub fn left_in_turn(&self) -> usize {
        let (_, left) = self.variant().turn_at(self.rules().first(), self.moves.len());
        left.min(self.rules().n() - self.moves.len())
    }

    /// Who took the last number, and all that they took in that turn. `None` before the first move.
    pub fn last_turn(&self) -> Option<(Player, &[Number])> {
        let played = self.moves.len();
        let side = self.mover(played.checked_sub(1)?);
        let length = (0..played).rev().take_while(|&index| self.mover(index) == side).count();
        Some((side, &self.moves[played - length..]))
    }
}

/// Only the side that has just moved can have finished a sequence.
fn result_after_a_move(position: &Position, mover: Player) -> Option<GameResult> {
    if finished_sequence(position, mover).is_some() {
        return Some(GameResult::Wins(mover));
    }
    let can_still_build = |side| position.sequences_open_to(side).next().is_some();
    (!PLAYERS.into_iter().any(can_still_build))
        .then(|| position.rules().variant().result_without_a_sequence())
}

fn finished_sequence(position: &Position, side: Player) -> Option<Sequence> {
    if !position.rules().variant().builds(side) {
        return None;
    }
    let owned = position.owned_by(side);
    position.rules().sequences().find(|sequence| sequence.numbers().all(|number| owned.contains(number)))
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
