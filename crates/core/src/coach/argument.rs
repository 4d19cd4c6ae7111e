//! Arguments that a move wins. A plain one needs no search, so a person can check it.

use serde::{Deserialize, Serialize};

use crate::sequence::{Number, Player, Position, Sequence, Threat};
use crate::solver::{danger, forcing_move, most_promising_first, pairing};

/// How many of Breaker's moves are tried for one with a plain argument.
const MOVES_TRIED: usize = 12;
/// With more pairs than this, the count is the shorter argument.
const FEW_PAIRS: usize = 4;
/// About how many times finding a forcing line goes through the board's sequences: twice for each of a few moves.
const LISTINGS_FOR_A_FORCING_LINE: u64 = 8;
/// Checking a move of Breaker's goes through the sequences once for the count, and once for the pairing.
const LISTINGS_FOR_A_BLOCK: u64 = 2;

/// A move of Creator's in a forcing line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcingMove {
    /// The number that Creator takes.
    pub takes: Number,
    /// The one threat that stands after the move, or two at the end of the line. The move made them, unless it is the
    /// first of the line and passed over an immediate win.
    pub threats: Vec<Threat>,
}

/// Why the winner's move works.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// Creator's move completes this sequence.
    Finishes(Sequence),
    /// Each of Creator's moves leaves Breaker one reply, until the last leaves two threats.
    Forcing(Vec<ForcingMove>),
    /// Breaker's move leaves no sequence open.
    BlocksTheLast,
    /// Every open sequence holds both numbers of one of these pairs, so Breaker answers each with its partner.
    Pairing(Vec<[Number; 2]>),
    /// The Erdős–Selfridge danger that is left, as a top and a bottom. It is below a half.
    Count([u32; 2]),
    /// The solver proved the win, and found no plain argument.
    OnlySearch,
}

/// A plain argument that taking `number` wins. With `None`, the move may win all the same.
pub(super) fn plain_argument(position: &Position, number: Number) -> Option<Argument> {
    match position.to_move() {
        Player::Creator => creators_argument(position, number),
        Player::Breaker => breakers_argument(&position.after(number)),
    }
}

fn creators_argument(position: &Position, number: Number) -> Option<Argument> {
    match position.threats().0.iter().find(|threat| threat.needs == number) {
        Some(threat) => Some(Argument::Finishes(threat.sequence)),
        None => forcing_line(position, number).map(Argument::Forcing),
    }
}

fn breakers_argument(after_block: &Position) -> Option<Argument> {
    let [top, bottom] = danger(after_block);
    if top == 0 {
        return Some(Argument::BlocksTheLast);
    }
    let is_below_half = top < bottom.div_ceil(2);
    match pairing(after_block) {
        Some(pairs) if pairs.len() <= FEW_PAIRS || !is_below_half => Some(Argument::Pairing(pairs)),
        _ if is_below_half => Some(Argument::Count([top, bottom])),
        _ => None,
    }
}

/// A move that wins by a plain argument, if one of the likely moves does.
pub(super) fn plain_win(position: &Position) -> Option<(Number, Argument)> {
    let threatened = position.threats().numbers();
    let mut moves: Vec<Number> = match position.to_move() {
        Player::Creator => forcing_move(position).into_iter().collect(),
        Player::Breaker if threatened.is_empty() => position.free().iter().collect(),
        Player::Breaker => threatened.iter().collect(),
    };
    most_promising_first(position, &mut moves);
    moves.truncate(MOVES_TRIED);
    moves.into_iter().find_map(|number| Some((number, plain_argument(position, number)?)))
}

/// About how many times [`plain_win`] goes through the board's sequences.
pub(super) fn listings_for_a_plain_win(position: &Position) -> u64 {
    match position.to_move() {
        Player::Creator => LISTINGS_FOR_A_FORCING_LINE,
        Player::Breaker => LISTINGS_FOR_A_BLOCK * MOVES_TRIED as u64,
    }
}

/// Creator's threats from `first` to a double threat, if they lead to one.
pub(super) fn forcing_line(position: &Position, first: Number) -> Option<Vec<ForcingMove>> {
    let mut position = *position;
    let mut takes = first;
    let mut pushes = Vec::new();
    loop {
        position = position.after(takes);
        let threats = clearest_threats(&position)?;
        let is_double = threats.len() == 2;
        let block = threats[0].needs;
        pushes.push(ForcingMove { takes, threats });
        if is_double {
            return Some(pushes);
        }
        position = position.after(block);
        takes = forcing_move(&position)?;
    }
}

/// One or two of the threats, or `None` if there are none. Two ends of one run are the easiest double threat to
/// see, so those with the commonest step come first.
pub(super) fn clearest_threats(position: &Position) -> Option<Vec<Threat>> {
    let mut threats = position.threats().0;
    let steps = || threats.iter().map(|threat| threat.sequence.step());
    let commonest_step = steps().max_by_key(|&step| steps().filter(|&other| other == step).count())?;
    threats.sort_by_key(|threat| threat.sequence.step() != commonest_step);
    threats.truncate(2);
    Some(threats)
}
