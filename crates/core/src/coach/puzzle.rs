//! What a position asks of the side to move, with a hint.

use super::argument::forcing_line;
use crate::sequence::{Game, Number, Player, Position};
use crate::solver::{Allowance, Horizon, Solver, most_promising_first};

/// How many other moves a hint names beside the right one.
const DECOYS: usize = 2;

/// A position in which the side to move can win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// What the side to move must do.
    pub aim: Aim,
    /// How to look for the move.
    pub advice: Advice,
    /// A few moves to think about, ascending. A right one is among them.
    pub choices: Vec<Number>,
}

/// What a puzzle asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Creator is to win with this many numbers, and cannot with fewer.
    WinIn(usize),
    /// Breaker is to stop Creator.
    Save,
}

/// Something that is true of a right move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// It finishes a sequence.
    Finish,
    /// It starts a forcing line that wins in time.
    OnlyThreats,
    /// It makes a threat, though threats alone may not win.
    Threat,
    /// It makes no threat.
    Quiet,
    /// It is Breaker's move, and stops what Creator would do if Breaker passed.
    Foresee,
}

/// Why a position is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    /// The game has ended.
    Over,
    /// This side is to move, and every move loses.
    Lost(Player),
    /// The allowance ran out.
    TooHard,
}

/// Describes a position as a puzzle. It need not be one that [`generate_puzzle`](super::generate_puzzle) made.
///
/// # Errors
///
/// If the game is over, is lost for the side to move, or cannot be solved within the allowance.
pub async fn describe_puzzle(
    solver: &Solver,
    game: &Game,
    allowance: &mut Allowance,
) -> Result<Puzzle, NoPuzzle> {
    let mover = game.to_move().ok_or(NoPuzzle::Over)?;
    let position = game.position();
    let verdict = solver.ask(&position, Horizon::WholeGame, allowance).await.ok_or(NoPuzzle::TooHard)?;
    if verdict.winner != mover {
        return Err(NoPuzzle::Lost(mover));
    }
    let puzzle = match mover {
        Player::Creator => creators_puzzle(solver, &position, allowance).await,
        Player::Breaker => breakers_puzzle(&position, verdict.best),
    };
    puzzle.ok_or(NoPuzzle::TooHard)
}

async fn creators_puzzle(solver: &Solver, position: &Position, allowance: &mut Allowance) -> Option<Puzzle> {
    let claims = solver.creator_needs(position, allowance).await?;
    let best = solver.ask(position, Horizon::Within(claims), allowance).await?.best?;
    Some(Puzzle {
        aim: Aim::WinIn(claims),
        advice: advice_for_creator(position, best, claims),
        choices: among_decoys(position, best),
    })
}

/// The solver names no best move where any will do.
fn breakers_puzzle(position: &Position, best: Option<Number>) -> Option<Puzzle> {
    let best = best.or(position.free().iter().next())?;
    Some(Puzzle { aim: Aim::Save, advice: Advice::Foresee, choices: among_decoys(position, best) })
}

/// Advice that is true of `best`, which wins with `claims` numbers.
fn advice_for_creator(position: &Position, best: Number, claims: usize) -> Advice {
    if claims == 1 {
        Advice::Finish
    } else if forcing_line(position, best).is_some_and(|pushes| pushes.len() < claims) {
        Advice::OnlyThreats
    } else if position.after(best).threats().0.is_empty() {
        Advice::Quiet
    } else {
        Advice::Threat
    }
}

fn among_decoys(position: &Position, best: Number) -> Vec<Number> {
    let mut choices: Vec<Number> = position.free().iter().filter(|&number| number != best).collect();
    most_promising_first(position, &mut choices);
    choices.truncate(DECOYS);
    choices.push(best);
    choices.sort();
    choices
}
