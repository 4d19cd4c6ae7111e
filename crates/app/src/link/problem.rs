//! What was wrong with a value, in the same words for links, forms and flags.

use std::fmt;

use turnwise_core::coach::GRADES;
use turnwise_core::sequence::IllegalMove;

use crate::catalogue::{grouped, or_list};
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub parameter: &'static str,
    /// The value, exactly as it was given.
    pub value: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    LinkTooLong {
        limit: usize,
    },
    /// The value is an unknown name, which seems meant for the parameter.
    NearMiss,
    NotInRange {
        least: u64,
        most: u64,
    },
    NotAChoice(Vec<&'static str>),
    /// The value is not one of these languages.
    NotALanguage(Vec<String>),
    /// The value is more than `value`, which was given for the parameter `other`.
    MoreThan {
        other: &'static str,
        value: usize,
    },
    LessThan {
        other: &'static str,
        value: usize,
    },
    /// The end of a range is before its start.
    EndsBefore {
        start: usize,
    },
    MoreThanMoves {
        moves: usize,
    },
    NotAList {
        least: usize,
        most: usize,
    },
    NotARange {
        least: usize,
        most: usize,
    },
    NotABoard,
    NotAPuzzle,
    /// The value is not in the form of this example.
    NotLike(&'static str),
    NotAnAssignment,
    TooManyPlayers {
        most: usize,
    },
    WrongListLength {
        players: usize,
    },
    OnlyForTwoPlayers,
    NotAnOrder {
        players: usize,
    },
    TooManyTurns {
        most: usize,
    },
    PlayerLeftOut {
        player: usize,
    },
    NoSuchPlayer {
        players: usize,
    },
    /// The move at this place, counted from 1, is illegal.
    BadMove {
        place: usize,
        text: String,
        why: IllegalMove,
    },
    BoardRejected,
    /// The moves do not begin with those that the challenge sets.
    NotTheChallenge,
    WrongView {
        wanted: &'static str,
    },
}

impl Problem {
    pub fn new(parameter: &'static str, value: &str, cause: Cause) -> Self {
        Self { parameter, value: value.to_owned(), cause }
    }
}

/// Someone else's text, cut to a length that a message can hold, with no control characters.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let visible = |letter: char| if letter.is_control() { '\u{fffd}' } else { letter };
    text.chars().take(LONGEST).map(visible).chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

impl Problem {
    fn in_words(&self) -> String {
        let name = self.parameter;
        let value = excerpt(&self.value);
        match &self.cause {
            Cause::LinkTooLong { limit } => say!(bad_length, limit),
            Cause::NearMiss => say!(bad_name, name, value),
            Cause::NotInRange { least, most } => {
                say!(bad_number, name, value, least = grouped(*least), most = grouped(*most))
            }
            Cause::NotAChoice(words) => say!(bad_choice, name, value, choices = or_list(words)),
            Cause::NotALanguage(tags) => say!(bad_choice, name, value, choices = or_list(tags)),
            Cause::MoreThan { other, value: limit } => say!(bad_more, name, value, other, limit),
            Cause::LessThan { other, value: limit } => say!(bad_less, name, value, other, limit),
            Cause::EndsBefore { start } => say!(bad_end, name, value, limit = start),
            Cause::MoreThanMoves { moves } => say!(bad_start, name, value, moves),
            Cause::NotAList { least, most } => say!(bad_list, name, value, least, most),
            Cause::NotARange { least, most } => say!(bad_range, name, value, least, most),
            Cause::NotLike(example) => say!(bad_spelling, name, value, example),
            Cause::NotABoard => say!(bad_board, name, value, example = "13-4-line-creator"),
            Cause::NotAPuzzle => say!(bad_puzzle, name, value, most = GRADES.end(), daily = "daily"),
            Cause::NotAnAssignment => say!(bad_assignment, name, value),
            Cause::TooManyPlayers { most } => say!(bad_players, name, value, most),
            Cause::WrongListLength { players } => say!(bad_list_length, name, value, players),
            Cause::NotAnOrder { players } => say!(bad_order, name, value, players),
            Cause::TooManyTurns { most } => say!(bad_order_length, name, value, most),
            Cause::PlayerLeftOut { player } => say!(bad_order_player, name, value, player),
            Cause::OnlyForTwoPlayers => say!(bad_pair, name, value),
            Cause::NoSuchPlayer { players } => say!(bad_player, name, value, players, draw = "draw"),
            Cause::BadMove { place, text, why } => {
                let text = excerpt(text);
                match why {
                    IllegalMove::OffBoard(n) => say!(bad_move_off_board, name, value, place, text, n),
                    IllegalMove::Taken(owner) => say!(bad_move_taken, name, value, place, text, owner),
                    _ => say!(bad_move_late, name, value, place, text),
                }
            }
            Cause::BoardRejected => say!(bad_moves, name, value),
            Cause::NotTheChallenge => say!(bad_challenge_moves, name, value),
            Cause::WrongView { wanted } => say!(bad_view, name, value, wanted),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.in_words())
    }
}

impl std::error::Error for Problem {}
