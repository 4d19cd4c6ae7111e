//! Positions with exactly one winning move, found by playing at random.

use std::ops::RangeInclusive;

use crate::random::Random;
use crate::sequence::{Board, Game, Number, Player, Position, Rules};
use crate::solver::{Allowance, Horizon, Solver, most_promising_first};

/// The grades of puzzle, from the easiest.
pub const GRADES: RangeInclusive<usize> = 1..=RECIPES.len();

struct Recipe {
    k: usize,
    least_n: usize,
    /// How many numbers Creator is from winning, or would be if Breaker passed.
    claims: RangeInclusive<usize>,
}

const RECIPES: [Recipe; 3] = [
    Recipe { k: 4, least_n: 10, claims: 2..=2 },
    Recipe { k: 4, least_n: 12, claims: 3..=3 },
    Recipe { k: 5, least_n: 18, claims: 4..=6 },
];
/// Each grade has this many lengths of board, for variety.
const BOARD_SIZES: u32 = 5;
/// Moves are drawn from the most promising few, so that the position looks like a real game.
const PLAUSIBLE_MOVES: usize = 7;
/// Earlier positions would come up again and again.
const LEAST_MOVES_PLAYED: usize = 3;
/// A slow attack nearly always has several defences, so Breaker may face one this quick in any grade.
const QUICK_ATTACK: usize = 3;
const FREE_FOR_EACH_WINNING_MOVE: usize = 4;

/// Whether too many of the free numbers win, for finding one of them to be worth a mark.
pub fn is_easy_to_guess(winning: usize, free: usize) -> bool {
    winning * FREE_FOR_EACH_WINNING_MOVE > free
}

/// The same grade and seed give the same puzzle. An even seed is for Creator, and an odd one for Breaker.
/// `None` for a grade outside [`GRADES`].
///
/// ```
/// use turnwise_core::Player;
/// use turnwise_core::coach::generate_puzzle;
/// use turnwise_core::solver::Solver;
/// use turnwise_core::task::Task;
///
/// let game = Task::new(generate_puzzle(&Solver::default(), 1, 2003)).finish().unwrap();
/// assert_eq!(game.to_move(), Some(Player::Breaker));
/// ```
pub async fn generate_puzzle(solver: &Solver, grade: usize, seed: u64) -> Option<Game> {
    let recipe = RECIPES.get(grade.checked_sub(1)?)?;
    let side = if seed.is_multiple_of(2) { Player::Creator } else { Player::Breaker };
    let claims = match side {
        Player::Creator => recipe.claims.clone(),
        Player::Breaker => QUICK_ATTACK.min(*recipe.claims.start())..=*recipe.claims.end(),
    };
    let mut random = Random::new(seed, grade as u64);
    loop {
        let n = recipe.least_n + random.below(BOARD_SIZES) as usize;
        let mut game = Game::new(Rules::new(n, recipe.k, Board::Line, Player::Creator).ok()?);
        while let Some(mover) = game.to_move() {
            let position = game.position();
            let mut moves: Vec<Number> = position.free().iter().collect();
            most_promising_first(&position, &mut moves);
            let is_candidate = mover == side
                && game.moves().len() >= LEAST_MOVES_PLAYED
                && !is_easy_to_guess(1, moves.len());
            if is_candidate && is_puzzle(solver, &position, &moves, &claims).await? {
                return Some(game);
            }
            moves.truncate(PLAUSIBLE_MOVES);
            let plausible = random.pick(&moves)?;
            let urgent = position.threats().numbers().iter().next();
            game.play(urgent.unwrap_or(plausible)).ok()?;
        }
    }
}

/// Whether the length of Creator's attack is within `claims`, and just one of the moves wins. The quick questions come
/// first.
async fn is_puzzle(
    solver: &Solver,
    position: &Position,
    moves: &[Number],
    claims: &RangeInclusive<usize>,
) -> Option<bool> {
    // The recipes' boards are small, so no question needs a limit.
    let allowance = &mut Allowance::steps(u64::MAX);
    let attack = position.with_turn(Player::Creator);
    let too_soon = solver.ask(&attack, Horizon::Within(claims.start() - 1), allowance).await?;
    if too_soon.winner == Player::Creator {
        return Some(false);
    }
    let in_time = solver.ask(&attack, Horizon::Within(*claims.end()), allowance).await?;
    if in_time.winner == Player::Breaker {
        return Some(false);
    }
    let mut winning_moves = 0;
    for &number in moves {
        if solver.winner(&position.after(number), allowance).await? == position.to_move() {
            winning_moves += 1;
        }
        if winning_moves > 1 {
            break;
        }
    }
    Some(winning_moves == 1)
}
