//! Explanations and reviews in plain words.

use turnwise_core::coach::{Argument, Explanation, ForcingMove, Idea, Review};
use turnwise_core::sequence::Threat;
use turnwise_core::{Number, Player};

use crate::catalogue::{and_list, or_list, sentences};
use crate::say;

/// The most winning moves that are named, since a longer list is less helpful.
const MOVES_NAMED: usize = 6;

pub fn explanation_title(explanation: &Explanation) -> String {
    let &Explanation { mover, number, winner, .. } = explanation;
    if winner == mover { say!(coach_why_wins, number, mover) } else { say!(coach_why_loses, number, mover) }
}

pub fn explanation(explanation: &Explanation) -> String {
    let &Explanation { number, winner, reply, blocks, .. } = explanation;
    let winning_move = explanation.winning_move();
    let missed_a_win = !explanation.missed.is_empty();
    let mut said = Vec::new();
    if missed_a_win {
        said.push(say!(coach_missed, missed = some_of(&explanation.missed), number));
    }
    if let Some(reply) = reply {
        said.push(say!(coach_reply, winner, reply));
    }
    if let Some(sequence) = blocks {
        said.push(say!(coach_blocks, number = winning_move, sequence));
    }
    if let Some(idea) = &explanation.idea {
        said.push(idea_in_words(idea, winner, winning_move));
    }
    let had_a_threat = missed_a_win && reply.is_none();
    said.push(match &explanation.argument {
        Argument::Forcing(pushes) if had_a_threat => forcing_line(pushes, Role::LeavesThreats),
        other => argument(other, winner, winning_move),
    });
    sentences(said)
}

/// Says where an explanation's line leaves the moves that were really `played`, if it does.
pub fn departure(explanation: &Explanation, played: &[Number]) -> String {
    let first_difference =
        explanation.line().into_iter().zip(played).find(|(number, played)| number != *played);
    first_difference.map(|(number, played)| say!(coach_other_line, number, played)).unwrap_or_default()
}

fn idea_in_words(idea: &Idea, winner: Player, number: Number) -> String {
    match *idea {
        Idea::Threatens(threat) => {
            say!(coach_threatens, number, sequence = threat.sequence, block = threat.needs)
        }
        Idea::Prepares(ref pushes) => {
            let ForcingMove { takes: next, threats } = &pushes[0];
            say!(coach_prepares, number, next, sequence = threats[0].sequence)
        }
        Idea::LiesIn { sequences: count, nearest: sequence } => match winner {
            Player::Creator => say!(coach_builds, number, count, sequence),
            Player::Breaker => say!(coach_spoils, number, count, sequence),
        },
    }
}

/// Why `winner` wins by taking `number`.
pub(super) fn argument(argument: &Argument, winner: Player, number: Number) -> String {
    match argument {
        Argument::Finishes(sequence) => say!(coach_finishes, number, sequence),
        Argument::Forcing(pushes) => forcing_line(pushes, Role::Starts),
        Argument::BlocksTheLast => say!(coach_blocks_all, number),
        Argument::Pairing(pairs) => {
            let pairs = and_list(pairs.iter().map(|[first, second]| say!(coach_pair, first, second)));
            say!(coach_pairing, pairs)
        }
        Argument::Count([top, bottom]) => say!(coach_danger, danger = format!("{top}/{bottom}")),
        Argument::OnlySearch => say!(coach_search, winner),
    }
}

/// The part that a move has in a forcing line.
#[derive(Clone, Copy)]
enum Role {
    Starts,
    /// The move comes first in the line, but is not said to make the threat, since a threat existed before it.
    LeavesThreats,
    Continues,
}

fn forcing_line(pushes: &[ForcingMove], role_of_first: Role) -> String {
    let role = |place| if place == 0 { role_of_first } else { Role::Continues };
    sentences(pushes.iter().enumerate().map(|(place, push)| push_in_words(push, role(place))))
}

fn push_in_words(push: &ForcingMove, role: Role) -> String {
    match push.threats.get(1) {
        None => single_threat(push.takes, push.threats[0], role),
        Some(&second) => double_threat(push.takes, push.threats[0], second, role),
    }
}

fn single_threat(number: Number, threat: Threat, role: Role) -> String {
    let Threat { sequence, needs: block } = threat;
    match role {
        Role::Starts => say!(coach_threat, number, sequence, block),
        Role::LeavesThreats => say!(coach_threat_stands, number, sequence, block),
        Role::Continues => say!(coach_threat_next, number, sequence, block),
    }
}

fn double_threat(number: Number, first: Threat, second: Threat, role: Role) -> String {
    let Threat { needs: a, sequence: for_a } = first;
    let Threat { needs: b, sequence: for_b } = second;
    match role {
        Role::Starts => say!(coach_double, number, a, for_a, b, for_b),
        Role::LeavesThreats => say!(coach_double_stands, number, a, for_a, b, for_b),
        Role::Continues => say!(coach_double_next, number, a, for_a, b, for_b),
    }
}

pub fn review(review: &Review) -> String {
    match review {
        Review::Slip { loser, index, played, winning } if winning.is_empty() => {
            say!(coach_slip_unnamed, count = index + 1, loser, played)
        }
        Review::Slip { loser, index, played, winning } => {
            say!(coach_slip, count = index + 1, loser, played, winning = some_of(winning))
        }
        Review::NeverWinnable { loser } => say!(coach_no_slip, loser),
        Review::LostBy { loser, moves } => say!(coach_lost_by, count = moves, loser),
    }
}

/// Words a review for someone who lost to the computer, and is looking at the position where they went wrong.
pub fn own_review(found: &Review) -> String {
    match found {
        Review::Slip { played, winning, .. } if !winning.is_empty() => {
            say!(coach_own_slip, played, winning = some_of(winning))
        }
        _ => review(found),
    }
}

fn some_of(moves: &[Number]) -> String {
    or_list(moves.iter().take(MOVES_NAMED))
}
