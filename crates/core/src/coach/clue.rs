//! What can be said of the reply to a losing move without naming it, since it may be the very move that was asked for.

use crate::sequence::{Number, NumberSet, Position, Sequence};

/// What the reply does. The numbers that it holds are taken already, so none of them is a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// It finishes a sequence, of which the other side holds these numbers.
    Finishes(NumberSet),
    /// It makes two threats or more, with these of the other side's numbers.
    DoubleThreat(NumberSet),
    /// It makes one threat, with these of the other side's numbers.
    Threat(NumberSet),
    /// It blocks the mover's only threat.
    BlocksThreat,
    /// It blocks some of the mover's open sequences.
    Blocks {
        /// How many it blocks.
        blocked: usize,
        /// How many were open.
        open: usize,
    },
    /// It lies in this many sequences that are open to the other side.
    Builds(usize),
}

impl Clue {
    /// What the other side's `reply` does, once the side to move has taken `number`. Both must be free.
    pub fn of(position: &Position, number: Number, reply: Number) -> Self {
        let (mover, other) = (position.to_move(), position.to_move().opponent());
        let before = position.after(number).with_turn(other);
        let has_reply = |sequence: &Sequence| sequence.numbers().any(|held| held == reply);
        let held_in = |sequences: &[Sequence]| {
            let numbers = sequences.iter().flat_map(|sequence| sequence.numbers());
            numbers.filter(|&held| before.owner(held) == Some(other)).collect::<NumberSet>()
        };
        if let Some(threat) = before.threats_of(other).0.iter().find(|threat| threat.needs == reply) {
            return Self::Finishes(held_in(&[threat.sequence]));
        }
        let threats = before.after(reply).threats_of(other).0;
        let made: Vec<Sequence> =
            threats.iter().map(|threat| threat.sequence).filter(has_reply).take(2).collect();
        match (made.len(), &before.threats_of(mover).0[..]) {
            (2, _) => Self::DoubleThreat(held_in(&made)),
            (1, _) => Self::Threat(held_in(&made)),
            (_, [only]) if only.needs == reply => Self::BlocksThreat,
            _ if position.rules().variant().builds(other) => {
                Self::Builds(before.sequences_open_to(other).filter(has_reply).count())
            }
            _ => Self::Blocks {
                blocked: before.sequences_open_to(mover).filter(has_reply).count(),
                open: before.sequences_open_to(mover).count(),
            },
        }
    }

    /// The other side's numbers that it speaks of.
    pub fn held(self) -> NumberSet {
        match self {
            Self::Finishes(held) | Self::DoubleThreat(held) | Self::Threat(held) => held,
            _ => NumberSet::default(),
        }
    }
}
