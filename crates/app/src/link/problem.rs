//! What was wrong with a value, in the same words for links, forms and flags.

use std::fmt;

use crate::words::{count, grouped, list};
use turnwise_core::sequence::IllegalMove;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub parameter: &'static str,
    /// As it was given.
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
    /// It clashes with another given value.
    MoreThan {
        other: &'static str,
        value: usize,
    },
    LessThan {
        other: &'static str,
        value: usize,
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
    TooManyPlayers {
        most: usize,
    },
    WrongListLength {
        players: usize,
    },
    OnlyForTwoPlayers,
    NoSuchPlayer {
        players: usize,
    },
    /// The move at this place, counted from 1.
    BadMove {
        place: usize,
        text: String,
        why: IllegalMove,
    },
    BoardRejected,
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

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.parameter;
        let allowed = match &self.cause {
            Cause::LinkTooLong { limit } => {
                return write!(
                    formatter,
                    "The link is too long: the limit is {}.",
                    count(*limit, "character")
                );
            }
            Cause::NearMiss => {
                let given = excerpt(&self.value);
                return write!(
                    formatter,
                    "Cannot use “{given}”: no parameter has that name. If you meant {name}, write {name}= and its value."
                );
            }
            Cause::NotInRange { least, most } => {
                format!("{name} must be a whole number from {least} to {}", grouped(*most))
            }
            Cause::NotAChoice(words) => format!("{name} must be {}", list(words, "or")),
            Cause::MoreThan { other, value } => {
                format!("{name} cannot be more than {other}, which is {value}")
            }
            Cause::LessThan { other, value } => {
                format!("{name} cannot be less than {other}, which is {value}")
            }
            Cause::NotAList { least, most } => format!(
                "{name} must be a whole number from {least} to {}, or one for each player, like 1-2-3",
                grouped(*most as u64)
            ),
            Cause::NotARange { least, most } => {
                format!("{name} must be a whole number from {least} to {most}, or a rising range, like 3-5")
            }
            Cause::NotABoard => {
                format!("{name} must give n, k, the board and the first player, like 13-4-line-creator")
            }
            Cause::TooManyPlayers { most } => format!("there can be at most {most} players"),
            Cause::WrongListLength { players } => {
                format!("with {}, {name} must be one number for all, or one each", count(*players, "player"))
            }
            Cause::OnlyForTwoPlayers => format!("{name} is for two players; give a list instead, like 1-2-3"),
            Cause::NoSuchPlayer { players } => {
                format!("{name} must be a player from 1 to {players}, or draw")
            }
            Cause::BadMove { place, text, why } => format!("move {place} is “{}”, but {why}", excerpt(text)),
            Cause::BoardRejected => "the moves are for a board that could not be set up".to_owned(),
            Cause::WrongView { wanted } => format!("this command needs a link with view={wanted}"),
        };
        write!(formatter, "Cannot use {name}={}: {allowed}.", excerpt(&self.value))
    }
}

impl std::error::Error for Problem {}
