//! Positions with exactly one winning move, found by playing at random.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::words::list;
use turnwise_core::coach::forcing_line;
use turnwise_core::random::Random;
use turnwise_core::sequence::{Board, Game, Number, Player, Position, Rules};
use turnwise_core::solver::{Allowance, Horizon, Solver, most_promising_first};

pub const GRADES: RangeInclusive<usize> = 1..=3;
/// For each grade: k, the least n, and how many numbers Creator is from winning, or would be if Breaker passed.
const RECIPES: [(usize, usize, RangeInclusive<usize>); 3] = [(4, 10, 2..=2), (4, 12, 3..=3), (5, 18, 4..=6)];
/// Moves are drawn from the most promising few, so that the position looks like a real game.
const PLAUSIBLE_MOVES: usize = 7;

/// What is asked in a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub task: String,
    /// `None` where the position is no puzzle.
    pub hint: Option<String>,
}

/// The same grade and seed give the same puzzle. An even seed is for Creator, and an odd one for Breaker.
pub async fn generate_puzzle(solver: &Solver, grade: usize, seed: u64) -> Option<Game> {
    let (k, least_n, lengths) = RECIPES.get(grade.checked_sub(1)?)?;
    let (mut random, allowance) = (Random::new(seed, grade as u64), &mut Allowance::steps(u64::MAX));
    let side = if seed.is_multiple_of(2) { Player::Creator } else { Player::Breaker };
    // A slow attack nearly always has several defences.
    let lengths =
        if side == Player::Breaker { 3.min(*lengths.start())..=*lengths.end() } else { lengths.clone() };
    loop {
        let mut game =
            Game::new(Rules::new(least_n + random.below(5) as usize, *k, Board::Line, Player::Creator).ok()?);
        while let Some(mover) = game.to_move() {
            let position = Position::from(&game);
            let mut moves: Vec<Number> = position.free().iter().collect();
            most_promising_first(&position, &mut moves);
            if mover == side
                && game.moves().len() >= 3
                && is_puzzle(solver, &position, &moves, &lengths, allowance).await?
            {
                return Some(game);
            }
            moves.truncate(PLAUSIBLE_MOVES);
            game.play(position.threats().numbers().iter().next().or(random.pick(&moves))?).ok()?;
        }
    }
}

/// The quick questions come first.
async fn is_puzzle(
    solver: &Solver,
    position: &Position,
    moves: &[Number],
    lengths: &RangeInclusive<usize>,
    allowance: &mut Allowance,
) -> Option<bool> {
    let attack = position.with_turn(Player::Creator);
    for (claims, winner) in [(lengths.start() - 1, Player::Breaker), (*lengths.end(), Player::Creator)] {
        if solver.ask(&attack, Horizon::Within(claims), allowance).await?.winner != winner {
            return Some(false);
        }
    }
    let mut winning = 0;
    for &number in moves {
        winning +=
            usize::from(solver.winner(&position.after(number), allowance).await? == position.to_move());
        if winning > 1 {
            break;
        }
    }
    Some(winning == 1)
}

pub async fn describe_puzzle(solver: &Solver, game: &Game, allowance: &mut Allowance) -> Puzzle {
    let refuse = |task: &str| Puzzle { task: task.into(), hint: None };
    let (position, Some(mover)) = (Position::from(game), game.to_move()) else {
        return refuse("This game is over, so it is no puzzle.");
    };
    let described = async {
        let verdict = solver.ask(&position, Horizon::WholeGame, allowance).await?;
        let (task, best, advice) = match (verdict.winner == mover, mover) {
            (false, _) => {
                return Some(refuse(&format!("{mover} has no winning move here, so this is no puzzle.")));
            }
            (true, Player::Breaker) => (
                "Breaker to save the game".into(),
                verdict.best.or(position.free().iter().next())?,
                "Work out how Creator would win if you passed.",
            ),
            (true, Player::Creator) => {
                let claims = solver.creator_needs(&position, allowance).await?;
                let best = solver.ask(&position, Horizon::Within(claims), allowance).await?.best?;
                (format!("Creator to win in {claims}"), best, advice_for_creator(&position, best, claims))
            }
        };
        let mut choices: Vec<Number> = position.free().iter().filter(|&number| number != best).collect();
        most_promising_first(&position, &mut choices);
        choices.truncate(2);
        choices.push(best);
        choices.sort();
        Some(Puzzle { task, hint: Some(format!("{advice} Think about {}.", list(choices, "and"))) })
    };
    described.await.unwrap_or_else(|| refuse("This position is too hard for the solver to judge here."))
}

/// Says only what holds of `best`, which wins in so many claims.
fn advice_for_creator(position: &Position, best: Number, claims: usize) -> &'static str {
    if claims == 1 {
        "You can finish a sequence."
    } else if forcing_line(position, best).is_some_and(|pushes| pushes.len() < claims) {
        "Threats alone can win this."
    } else if position.after(best).threats().0.is_empty() {
        "Look for a quiet move, which threatens nothing yet."
    } else {
        "Start with a threat."
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_is_true_of_the_winning_move() {
        let advice = |moves: &[usize], best, claims| {
            let mut game = Game::new(Rules::new(13, 4, Board::Line, Player::Creator).unwrap());
            moves.iter().for_each(|&number| game.play(Number::new(number).unwrap()).unwrap());
            advice_for_creator(&(&game).into(), Number::new(best).unwrap(), claims)
        };
        assert_eq!(advice(&[7, 13, 5, 11, 3, 12], 1, 1), "You can finish a sequence.");
        assert_eq!(advice(&[7, 6, 9, 11], 10, 3), "Threats alone can win this.");
        assert_eq!(advice(&[], 7, 6), "Look for a quiet move, which threatens nothing yet.");
    }
}
