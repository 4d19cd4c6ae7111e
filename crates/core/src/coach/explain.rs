//! Why a move wins or loses.

use serde::{Deserialize, Serialize};

use crate::sequence::{Number, Player, Position, Sequence, Threat};
use crate::solver::{Allowance, Horizon, Solver, danger, forcing_move, most_promising_first, pairing};

/// How many of Breaker's replies are tried for one with a reason that can be shown.
const REPLIES_TRIED: usize = 12;
/// With more pairs than this, the count is the shorter reason.
const FEW_PAIRS: usize = 4;

/// A Creator move in a forcing line, with the one threat that then stands, or at the end two. The move made
/// them, unless it is the first and missed a win at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Push {
    pub takes: Number,
    pub threats: Vec<Threat>,
}

/// Why the winner's move works.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    Finishes(Sequence),
    Forcing(Vec<Push>),
    BlocksTheLast,
    Pairing(Vec<[Number; 2]>),
    /// The danger that is left, as a top and a bottom.
    Count([u32; 2]),
    OnlySearch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub mover: Player,
    pub number: Number,
    pub winner: Player,
    /// The numbers with which the mover would have won at once, if this is not one of them.
    pub missed: Vec<Number>,
    /// The winner's answer to a losing move. The reason is then about this.
    pub reply: Option<Number>,
    /// A sequence that Creator was about to use, and that Breaker's winning move blocks.
    pub blocks: Option<Sequence>,
    pub argument: Argument,
}

impl Explanation {
    /// The move that the argument is about.
    pub fn winning_move(&self) -> Number {
        self.reply.unwrap_or(self.number)
    }

    /// The moves that show it, from the one explained.
    pub fn line(&self) -> Vec<Number> {
        let mut moves: Vec<Number> = [self.number].into_iter().chain(self.reply).collect();
        if let Argument::Forcing(pushes) = &self.argument {
            moves.extend(pushes.windows(2).flat_map(|pair| [pair[0].threats[0].needs, pair[1].takes]));
        }
        moves
    }
}

/// For a free number in an unfinished game. `None` if the allowance runs out first.
pub async fn explain(
    solver: &Solver,
    position: &Position,
    number: Number,
    allowance: &mut Allowance,
) -> Option<Explanation> {
    let (mover, after) = (position.to_move(), position.after(number));
    let (winner, reply, argument) = if let Some(argument) = plain_argument(position, number) {
        (mover, None, argument)
    } else if let Some((reply, argument)) = plain_reply(&after) {
        (after.to_move(), Some(reply), argument)
    } else {
        let verdict = solver.ask(&after, Horizon::WholeGame, allowance).await?;
        (verdict.winner, verdict.best, Argument::OnlySearch)
    };
    let (before, winning) = if winner == mover { (position, Some(number)) } else { (&after, reply) };
    let blocks = winning.filter(|_| winner == Player::Breaker).and_then(|block| endangered(before, block));
    let mut missed = winning_at_once(position);
    if missed.contains(&number) {
        missed.clear();
    }
    Some(Explanation { mover, number, winner, missed, reply, blocks, argument })
}

/// The numbers with which the side to move ends the game.
fn winning_at_once(position: &Position) -> Vec<Number> {
    let numbers = match position.to_move() {
        Player::Creator => position.threats().numbers(),
        Player::Breaker => position.open_sequences().fold(position.free(), |in_all, sequence| {
            sequence.numbers().filter(|&number| in_all.contains(number)).collect()
        }),
    };
    numbers.iter().collect()
}

/// About how many times the look for a plain reason goes through the board's sequences.
pub(super) fn listings_for_an_argument(position: &Position) -> u64 {
    match position.to_move() {
        Player::Creator => 8,
        Player::Breaker => 2 * REPLIES_TRIED as u64,
    }
}

/// A reason, with no search in it, for which a move wins.
pub(super) fn plain_argument(position: &Position, number: Number) -> Option<Argument> {
    let after = position.after(number);
    if position.to_move() == Player::Creator {
        let finished = position.threats().0.into_iter().find(|threat| threat.needs == number);
        let finishes = finished.map(|threat| Argument::Finishes(threat.sequence));
        return finishes.or_else(|| forcing_line(position, number).map(Argument::Forcing));
    }
    match danger(&after) {
        [0, _] => Some(Argument::BlocksTheLast),
        [top, bottom] => {
            let count = (top < bottom.div_ceil(2)).then_some(Argument::Count([top, bottom]));
            pairing(&after)
                .filter(|pairs| pairs.len() <= FEW_PAIRS || count.is_none())
                .map(Argument::Pairing)
                .or(count)
        }
    }
}

pub(super) fn plain_reply(position: &Position) -> Option<(Number, Argument)> {
    let mut replies: Vec<Number> = match (position.to_move(), position.threats().numbers()) {
        (Player::Creator, _) => forcing_move(position).into_iter().collect(),
        (Player::Breaker, threats) => {
            if threats.is_empty() { position.free() } else { threats }.iter().collect()
        }
    };
    most_promising_first(position, &mut replies);
    replies.into_iter().take(REPLIES_TRIED).find_map(|reply| Some((reply, plain_argument(position, reply)?)))
}

pub fn forcing_line(position: &Position, mut takes: Number) -> Option<Vec<Push>> {
    let (mut position, mut pushes) = (*position, Vec::new());
    loop {
        position = position.after(takes);
        let mut threats = position.threats().0;
        // Two ends of one run are the easiest double threat to see.
        let alike = |a: &Threat| threats.iter().filter(|b| b.sequence.step() == a.sequence.step()).count();
        let step = threats.iter().max_by_key(|threat| alike(threat))?.sequence.step();
        threats.sort_by_key(|threat| threat.sequence.step() != step);
        threats.truncate(2);
        let (block, is_double) = (threats[0].needs, threats.len() == 2);
        pushes.push(Push { takes, threats });
        if is_double {
            return Some(pushes);
        }
        position = position.after(block);
        takes = forcing_move(&position)?;
    }
}

/// A sequence through `block` with which Creator would force a win if Breaker passed.
fn endangered(position: &Position, block: Number) -> Option<Sequence> {
    let passed = position.after_pass();
    let mut threats = position.threats().0;
    if threats.is_empty() {
        threats = forcing_line(&passed, forcing_move(&passed)?)?
            .into_iter()
            .flat_map(|push| push.threats)
            .collect();
    }
    threats
        .into_iter()
        .map(|threat| threat.sequence)
        .find(|sequence| sequence.numbers().any(|number| number == block))
}
