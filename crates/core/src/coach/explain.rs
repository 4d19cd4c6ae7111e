//! Why a move wins or loses.

use serde::{Deserialize, Serialize};

use super::argument::{Argument, forcing_line, plain_argument, plain_win};
use super::idea::Idea;
use crate::sequence::{GameResult, Number, NumberSet, Player, Position, Sequence, Variant};
use crate::solver::{Allowance, Horizon, Solver, forcing_move};

/// Who wins after a move, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The game that is being played.
    pub variant: Variant,
    /// The side that makes the move.
    pub mover: Player,
    /// The number that it takes.
    pub number: Number,
    /// How the game then ends, with best play.
    pub result: GameResult,
    /// The numbers with which the mover would have won at once, if this is not one of them.
    pub missed: Vec<Number>,
    /// The other side's answer to a move that does not win.
    pub reply: Option<Number>,
    /// Where Breaker takes several numbers, the rest of the turn in which Breaker takes the number or the reply. If
    /// Breaker loses, it is just one way to go on, and the reply and the argument hold only for that way.
    pub rest_of_turn: Vec<Number>,
    /// A sequence that the loser was about to use, and that the winning move blocks.
    pub blocks: Option<Sequence>,
    /// Why [`Self::winning_move`] works.
    pub argument: Argument,
    /// The point of that move, where neither the argument nor a blocked sequence shows one.
    pub idea: Option<Idea>,
    /// Where a turn of several blocks wins, the most threats that Creator can then make with one number.
    pub most_threats: Option<usize>,
}

impl Explanation {
    /// One with no reply, and nothing beside its argument.
    pub(super) fn new(position: &Position, number: Number, result: GameResult, argument: Argument) -> Self {
        let at_once = winning_at_once(position);
        Self {
            variant: position.rules().variant(),
            mover: position.to_move(),
            number,
            result,
            missed: if at_once.contains(number) { Vec::new() } else { at_once.iter().collect() },
            reply: None,
            rest_of_turn: Vec::new(),
            blocks: None,
            argument,
            idea: None,
            most_threats: None,
        }
    }

    /// The move that the argument is about: the reply if there is one, or else the move explained.
    pub fn winning_move(&self) -> Number {
        self.reply.unwrap_or(self.number)
    }

    /// The moves that show it, from the one explained.
    pub fn line(&self) -> Vec<Number> {
        self.line_with_sides().into_iter().map(|(_, number)| number).collect()
    }

    /// The [line](Self::line), with the side that takes each number.
    pub fn line_with_sides(&self) -> Vec<(Player, Number)> {
        let reply = self.reply.map(|reply| (self.mover.opponent(), reply));
        let rest_of_turn = self.rest_of_turn.iter().map(|&number| (Player::Breaker, number));
        let mut moves = vec![(self.mover, self.number)];
        match self.mover {
            Player::Creator => moves.extend(reply.into_iter().chain(rest_of_turn)),
            Player::Breaker => moves.extend(rest_of_turn.chain(reply)),
        }
        if let (Argument::Forcing(pushes), GameResult::Wins(winner)) = (&self.argument, self.result) {
            for (push, next) in pushes.iter().zip(&pushes[1..]) {
                moves.extend(push.threats.iter().map(|threat| (winner.opponent(), threat.needs)));
                moves.push((winner, next.takes));
            }
        }
        moves
    }
}

/// Explains taking a free number in an unfinished game. `None` if the allowance runs out first.
///
/// ```
/// use turnwise_core::coach::{Argument, explain};
/// use turnwise_core::sequence::Position;
/// use turnwise_core::solver::{Allowance, Solver};
/// use turnwise_core::task::Task;
/// use turnwise_core::{Board, Number, Player, Rules};
///
/// // On a line of 5 every sequence holds 3, so Creator must not leave it to Breaker.
/// let opening = Position::opening(Rules::new(5, 3, Board::Line, Player::Creator).unwrap());
/// let two = Number::new(2).unwrap();
/// let mut allowance = Allowance::steps(1_000_000);
/// let explanation = Task::new(explain(&Solver::default(), &opening, two, &mut allowance)).finish().unwrap();
///
/// assert_eq!(explanation.result.winner(), Some(Player::Breaker));
/// assert_eq!(explanation.reply, Number::new(3));
/// assert_eq!(explanation.argument, Argument::BlocksTheLast);
/// ```
pub async fn explain(
    solver: &Solver,
    position: &Position,
    number: Number,
    allowance: &mut Allowance,
) -> Option<Explanation> {
    let mover = position.to_move();
    let after = position.after(number);
    let (winner, reply, argument) = if let Some(argument) = plain_argument(position, number) {
        (mover, None, argument)
    } else if let Some((reply, argument)) = plain_win(&after) {
        (mover.opponent(), Some(reply), argument)
    } else {
        let verdict = solver.ask(&after, Horizon::WholeGame, allowance).await?;
        (verdict.winner, verdict.best, Argument::OnlySearch)
    };
    let blocks = match winner {
        Player::Creator => None,
        Player::Breaker if mover == Player::Breaker => endangered(position, number),
        Player::Breaker => reply.and_then(|reply| endangered(&after, reply)),
    };
    let idea = match reply {
        _ if argument != Argument::OnlySearch || blocks.is_some() => None,
        _ if winner == mover => Idea::of(position, number),
        reply => reply.and_then(|reply| Idea::of(&after, reply)),
    };
    Some(Explanation {
        reply,
        blocks,
        idea,
        ..Explanation::new(position, number, GameResult::Wins(winner), argument)
    })
}

/// The numbers with which the side to move wins at once.
fn winning_at_once(position: &Position) -> NumberSet {
    if position.rules().variant().builds(position.to_move()) {
        return position.threats_of(position.to_move()).numbers();
    }
    let mut in_every_sequence = position.free();
    for sequence in position.open_sequences() {
        in_every_sequence = sequence.numbers().filter(|&number| in_every_sequence.contains(number)).collect();
    }
    in_every_sequence
}

/// A sequence through `block` with which Creator would force a win if Breaker passed.
fn endangered(position: &Position, block: Number) -> Option<Sequence> {
    let mut threats = position.threats().0;
    if threats.is_empty() {
        let passed = position.after_pass();
        let pushes = forcing_line(&passed, forcing_move(&passed)?)?;
        threats = pushes.into_iter().flat_map(|push| push.threats).collect();
    }
    let mut sequences = threats.into_iter().map(|threat| threat.sequence);
    sequences.find(|sequence| sequence.numbers().any(|number| number == block))
}
