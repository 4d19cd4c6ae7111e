//! What a student answers, and whether it is right.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{Accuracy, Decimal};
use turnwise_core::{Game, Number, Player};

use super::answer_key::{AnswerKey, OrderCount};
use super::question::Question;
use super::student_seed::PosedQuestion;

/// A student's answer. A hand-in stores a variant by its place in this list, so a new one must go at the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// Both sides' moves after the set position. The game need not be over.
    Moves(Vec<Number>),
    Move(Number),
    Winner(Player),
    /// A whole number: either a least n or a count of orders.
    Whole(u64),
    /// The numerators that the student put in a triangle's gaps, in the order of the gaps.
    Tops(Vec<u64>),
    Fraction {
        top: u64,
        bottom: u64,
    },
    /// 0.457 is 457 with 3 places.
    Decimal {
        digits: u64,
        places: u8,
    },
    /// A player in a card game, counted from 1.
    Seat(usize),
    Seen,
    /// The side that the student chose, and then the moves as in [`Self::Moves`].
    Claim {
        side: Player,
        moves: Vec<Number>,
    },
    /// A player, counted from 1, and the number of orders in which they lose.
    SeatAndCount {
        seat: usize,
        count: u64,
    },
}

impl Answer {
    /// The moves, if the answer is a game.
    pub fn moves(&self) -> Option<&[Number]> {
        match self {
            Self::Moves(moves) | Self::Claim { moves, .. } => Some(moves),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judgement {
    Right,
    Wrong,
    /// The answer is a game that is not over yet.
    Unfinished,
    /// Turnwise would not have let a student give this answer.
    AgainstTheRules,
    Unmarked,
}

impl From<bool> for Judgement {
    fn from(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }
}

impl PosedQuestion {
    /// Judges an answer. `key` is the answer key of [`Self::unmoved`].
    /// A game is checked against the rules alone, since the computer of another release may reply differently.
    pub fn judge(&self, key: &AnswerKey, answer: &Answer) -> Judgement {
        match (&self.question, &self.own_key(key), answer) {
            (Question::Look(_), ..) => Judgement::Unmarked,
            (Question::Beat { side, .. }, _, Answer::Moves(_))
            | (Question::Claim(_), _, Answer::Claim { side, .. }) => match self.replay(answer) {
                Some(game) => game
                    .result()
                    .map_or(Judgement::Unfinished, |result| (result.winner() == Some(*side)).into()),
                None => Judgement::AgainstTheRules,
            },
            (_, AnswerKey::WinningMoves(winning), Answer::Move(number)) if self.replay(answer).is_some() => {
                winning.contains(number).into()
            }
            (Question::WhoWins(_), AnswerKey::Winner(winner), Answer::Winner(named)) => {
                (named == winner).into()
            }
            (_, AnswerKey::LeastN(least), Answer::Whole(n)) => (*n == *least as u64).into(),
            (_, AnswerKey::Triangle(rows), Answer::Tops(tops)) if tops.len() == self.gaps.len() => {
                self.gaps.iter().zip(tops).all(|(gap, &top)| rows[gap.n - 1][gap.m - 1].count == top).into()
            }
            (Question::Orders { .. }, AnswerKey::Orders(orders), Answer::Whole(count)) => {
                (*count == orders.count).into()
            }
            (Question::Chance { .. }, AnswerKey::Orders(orders), &Answer::Fraction { top, bottom }) => {
                orders.is_exactly(top, bottom).into()
            }
            (Question::Chance { .. }, AnswerKey::Orders(orders), &Answer::Decimal { digits, places }) => {
                orders.is_given_by(digits, places).into()
            }
            // Where seats tie for the worst, each of them is right.
            (Question::WorstSeat { .. }, AnswerKey::Seats(seats), Answer::Seat(seat))
                if (1..=seats.len()).contains(seat) =>
            {
                seats.iter().all(|other| other.count <= seats[seat - 1].count).into()
            }
            (
                Question::SeatAndCount { .. },
                AnswerKey::Seats(seats),
                Answer::SeatAndCount { seat, count },
            ) if (1..=seats.len()).contains(seat) => {
                (seats[seat - 1].count == *count && seats.iter().all(|other| other.count <= *count)).into()
            }
            _ => Judgement::AgainstTheRules,
        }
    }

    /// The side that the student has in a game.
    pub fn students_side(&self, answer: &Answer) -> Option<Player> {
        match (&self.question, answer) {
            (&Question::Beat { side, .. }, _) | (_, &Answer::Claim { side, .. }) => Some(side),
            _ => None,
        }
    }

    /// Plays the answer's moves from the question's position. Returns `None` if there is no position, if the answer is
    /// not made of moves, or if a move is illegal.
    pub fn replay(&self, answer: &Answer) -> Option<Game> {
        let moves =
            if let Answer::Move(number) = answer { std::slice::from_ref(number) } else { answer.moves()? };
        let mut game = self.question.game()?.clone();
        moves.iter().try_for_each(|&number| game.play(number)).ok()?;
        Some(game)
    }
}

impl OrderCount {
    fn is_exactly(self, top: u64, bottom: u64) -> bool {
        bottom > 0 && u128::from(top) * u128::from(self.total) == u128::from(self.count) * u128::from(bottom)
    }

    fn is_given_by(self, digits: u64, places: u8) -> bool {
        let decimal = Decimal { digits: digits.into(), places: places.into() };
        decimal.accuracy(self.count, self.total) == Accuracy::Right
    }
}
