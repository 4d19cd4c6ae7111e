//! Explanations and reviews in plain words.

use std::fmt;

use super::{Explanation, Push, Reason, Review};
use crate::sequence::{Number, Threat};
use crate::words::{join, list};

/// A longer list of winning moves says less.
const MOVES_NAMED: usize = 6;

impl Explanation {
    pub fn title(&self) -> String {
        format!(
            "Why {} {} for {}",
            self.number,
            if self.winner == self.mover { "wins" } else { "loses" },
            self.mover
        )
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (winner, winning) = (self.winner, self.reply.unwrap_or(self.number));
        if !self.missed.is_empty() {
            let missed = list(self.missed.iter().take(MOVES_NAMED), "or");
            write!(formatter, "Taking {missed} would win at once, and {} passes that up. ", self.number)?;
        }
        if let Some(reply) = self.reply {
            write!(formatter, "{winner} answers with {reply}. ")?;
        }
        if let Some(sequence) = self.blocks {
            write!(
                formatter,
                "Taking {winning} blocks {sequence}, which Creator was about to use, and that is enough. "
            )?;
        }
        formatter.write_str(&match &self.reason {
            Reason::Finishes(sequence) => format!("Taking {winning} finishes {sequence}."),
            Reason::Forcing(pushes) => {
                let had_a_threat = self.reply.is_none() && !self.missed.is_empty();
                let in_words = |(place, push)| match place {
                    0 if had_a_threat => standing_threats_in_words(push),
                    _ => push_in_words(push, place),
                };
                join(pushes.iter().enumerate().map(in_words), " ")
            }
            Reason::BlocksTheLast => format!("After {winning}, every sequence is blocked."),
            Reason::Pairing(pairs) => format!(
                "Breaker pairs {}. Every open sequence holds a whole pair. When Creator takes one of a pair, \
                 Breaker takes the other.",
                list(pairs.iter().map(|[a, b]: &[Number; 2]| format!("{a} with {b}")), "and")
            ),
            Reason::Count([top, bottom]) => format!(
                "Count the danger: an open sequence that lacks two numbers counts 1/4, three 1/8, and so on. \
                 The total is now {top}/{bottom}. Below 1/2, Breaker wins by always blocking the most danger \
                 (the Erdős–Selfridge count)."
            ),
            Reason::OnlySearch => format!(
                "Only search shows that {winner} then wins: the solver found an \
                answer to everything, but no short reason."
            ),
        })
    }
}

fn push_in_words(Push { takes, threats }: &Push, place: usize) -> String {
    let opening = if place == 0 { "Taking" } else { "Then" };
    match &threats[..] {
        [only] => {
            format!("{opening} {takes} threatens {}, so Breaker must take {}.", only.sequence, only.needs)
        }
        _ => format!(
            "{opening} {takes} is a double threat: Creator needs only {}, and Breaker can’t take both.",
            either_of(threats)
        ),
    }
}

/// For a move that cannot take the credit, since a threat was there before it.
fn standing_threats_in_words(Push { takes, threats }: &Push) -> String {
    match &threats[..] {
        [only] => {
            format!(
                "After {takes}, the threat of {} still stands, so Breaker must take {}.",
                only.sequence, only.needs
            )
        }
        _ => {
            format!("After {takes}, Creator needs only {}, and Breaker can’t take both.", either_of(threats))
        }
    }
}

fn either_of(threats: &[Threat]) -> String {
    list(threats.iter().map(|threat| format!("{} (for {})", threat.needs, threat.sequence)), "or")
}

impl fmt::Display for Review {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Slip { loser, index, played, winning } => format!(
                "Move {} gave the win away: {loser} took {played}. Taking {} would have won.",
                index + 1,
                if winning.is_empty() {
                    "another number".into()
                } else {
                    list(winning.iter().take(MOVES_NAMED), "or")
                }
            ),
            Self::NeverWinnable { loser } => {
                format!("No move gave the win away: {loser} never had a winning move in this game.")
            }
            Self::LostBy { loser, moves } => format!(
                "After move {moves}, {loser} could no longer win against best play. The solver could not \
                 prove who was winning before that."
            ),
        })
    }
}
