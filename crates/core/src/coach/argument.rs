//! Arguments that a move wins. A plain one needs no search, so a person can check it.

use serde::{Deserialize, Serialize};

use crate::sequence::{Number, Player, Position, Sequence, Threat};
use crate::solver::{danger, forcing_move, most_promising_first, pairing};

/// How many of Breaker's moves are tried for one with a plain argument.
const MOVES_TRIED: usize = 12;
/// With more pairs than this, the count is the shorter argument.
pub(super) const FEW_PAIRS: usize = 4;
/// About how many times finding a forcing line goes through the board's sequences: twice for each of a few moves.
const LISTINGS_FOR_A_FORCING_LINE: u64 = 8;
/// Checking a move of Breaker's goes through the sequences once for the count, and once for the pairing.
const LISTINGS_FOR_A_BLOCK: u64 = 2;

/// A move of the winner's in a forcing line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcingMove {
    /// The number that the winner takes.
    pub takes: Number,
    /// The threats that stand after the move: as many as one turn can block, or one more at the end of the line. The
    /// move made them, unless it is the first of the line and passed over an immediate win.
    pub threats: Vec<Threat>,
}

/// How one side keeps a tie.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    /// The side that is not to lose.
    pub side: Player,
    /// The number that it takes.
    pub takes: Number,
    /// A sequence that the other side would have finished with that number.
    pub blocks: Option<Sequence>,
    /// Why the other side, who is then to move, cannot force a sequence.
    pub argument: Argument,
}

/// Why the winner's move works. In a variant, the side that is stopped may be either, and q is the number of blocks in
/// a turn. In the standard game it is Creator, and q is 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// The move completes this sequence.
    Finishes(Sequence),
    /// Each of the winner's moves leaves the loser one reply, until the last leaves more than q threats.
    Forcing(Vec<ForcingMove>),
    /// The turn leaves no sequence open.
    BlocksTheLast,
    /// Every open sequence holds both numbers of one of these pairs, and no number is in more than q. So each number is
    /// answered with its partners.
    Pairing(Vec<[Number; 2]>),
    /// The danger that is left, as a top and a bottom. Each open sequence adds 1, divided by q + 1 for each number that
    /// it lacks. The sum is below 1 / (q + 1), which is enough by Erdős and Selfridge, and by Beck.
    Count([u32; 2]),
    /// Neither side can force a sequence. The mover's hold comes first, and the other side's follows unless the game is
    /// over.
    Tie(Vec<Hold>),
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
    clearest_threats_of(position, Player::Creator)
}

/// As [`clearest_threats`] under any rules: up to one more than a turn can block.
pub(super) fn clearest_threats_of(position: &Position, builder: Player) -> Option<Vec<Threat>> {
    let mut threats = position.threats_of(builder).0;
    let steps = || threats.iter().map(|threat| threat.sequence.step());
    let commonest_step = steps().max_by_key(|&step| steps().filter(|&other| other == step).count())?;
    threats.sort_by_key(|threat| threat.sequence.step() != commonest_step);
    threats.truncate(position.rules().variant().turn_length(builder.opponent()) + 1);
    Some(threats)
}
