//! The computer's choice of move.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::blocking::Blocking;
use super::order::most_promising_first;
use super::{Allowance, Book, Horizon, Solver};
use crate::random::Random;
use crate::sequence::{Game, Number, Player, Position};

/// Up to this k, every board is solved quickly enough to need no limit.
const ALWAYS_EXACT_K: usize = 4;
const STEPS_FOR_A_VERDICT: u64 = 45_000_000;
/// For each thing that only improves a move: its speed, its variety, its traps.
const STEPS_FOR_STYLE: u64 = 4_000_000;
/// How many equally good moves it chooses among.
const SHORTLIST: usize = 4;
/// `medium` takes any of this many promising moves, and looks no further.
const MEDIUM_SHORTLIST: usize = 3;
const MEMORY: usize = 48 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub number: Number,
    /// Whether it is known that no move has a better result.
    pub proved: bool,
}

/// The same game, level and seed give the same move: each move has a solver of its own, so nothing
/// depends on what was asked before. `None` if the game is over.
pub async fn choose_move(game: &Game, level: Level, seed: u64, book: Rc<Book>) -> Option<Choice> {
    let mover = game.to_move()?;
    let position = Position::from(game);
    let mut random = Random::new(seed, game.moves().len() as u64);
    let mut moves: Vec<Number> = position.free().iter().collect();
    random.shuffle(&mut moves);
    let careless = moves[0];
    most_promising_first(&position, &mut moves);
    let threats = position.threats().numbers();
    let urgent = moves.iter().copied().find(|&number| threats.contains(number));
    let guess = |number| Some(Choice { number, proved: false });
    match (level, urgent) {
        (Level::Easy, Some(number)) if mover == Player::Creator || random.below(2) == 0 => guess(number),
        (Level::Easy, _) => guess(careless),
        (_, Some(number)) => Some(Choice { number, proved: true }),
        (Level::Medium, None) => guess(random.pick(&moves[..MEDIUM_SHORTLIST.min(moves.len())])?),
        (Level::Perfect, None) => {
            let opening = book.verdict(&Position::opening(game.rules()));
            let must_not_lose = opening.is_some_and(|verdict| verdict.winner == mover);
            let solver = Solver::new(MEMORY, 1).with_book(book);
            Perfect { solver, position, moves, random }.choose(must_not_lose).await
        }
    }
}

struct Perfect {
    solver: Solver,
    position: Position,
    /// The most promising first.
    moves: Vec<Number>,
    random: Random,
}

impl Perfect {
    async fn choose(&mut self, must_not_lose: bool) -> Option<Choice> {
        let allowance =
            &mut if must_not_lose { Allowance::UNLIMITED } else { self.allowance(STEPS_FOR_A_VERDICT) };
        let Some(verdict) = self.solver.ask(&self.position, Horizon::WholeGame, allowance).await else {
            return Some(self.best_guess().await);
        };
        let mut shortlist = match verdict.winner {
            Player::Creator => self.best_for_creators_finish().await,
            Player::Breaker => self.best_for_breakers_finish().await,
        };
        let number = if verdict.winner == self.position.to_move {
            if shortlist.is_empty() {
                shortlist = self.moves_that_win(Horizon::WholeGame).await;
            }
            self.random.pick(&shortlist).or(verdict.best)
        } else {
            if shortlist.is_empty() {
                shortlist = self.moves.iter().copied().take(SHORTLIST).collect();
            }
            self.random.shuffle(&mut shortlist);
            self.best_trap(&shortlist).await
        };
        Some(Choice { number: number.unwrap_or(self.moves[0]), proved: true })
    }

    fn allowance(&self, steps: u64) -> Allowance {
        if self.position.rules.k() <= ALWAYS_EXACT_K { Allowance::UNLIMITED } else { Allowance::steps(steps) }
    }

    /// The most promising move that a short search cannot refute.
    async fn best_guess(&self) -> Choice {
        let (mut candidates, allowance) = (self.moves.clone(), &mut Allowance::steps(3 * STEPS_FOR_STYLE));
        while let Some(&number) = candidates.first() {
            match self.solver.ask(&self.position.after(number), Horizon::WholeGame, allowance).await {
                Some(lost) if lost.winner != self.position.to_move => {
                    candidates.retain(|&other| lost.zone.contains(other) || lost.best == Some(other));
                }
                verdict => return Choice { number, proved: verdict.is_some() },
            }
        }
        Choice { number: self.moves[0], proved: false }
    }

    /// The moves that bring Creator's win soonest, or put it off longest. None where that is too hard.
    async fn best_for_creators_finish(&self) -> Vec<Number> {
        let allowance = &mut self.allowance(STEPS_FOR_STYLE);
        let (mut survived, mut best) = (0, None);
        while let Some(verdict) =
            self.solver.ask(&self.position, Horizon::Within(survived + 1), allowance).await
        {
            best = verdict.best.or(best);
            if verdict.winner == Player::Creator {
                break;
            }
            survived += 1;
        }
        if best.is_none() && self.position.to_move == Player::Creator {
            return Vec::new();
        }
        let moves = self.moves_that_win(Horizon::Within(survived)).await;
        if moves.is_empty() { best.into_iter().collect() } else { moves }
    }

    /// The same for Breaker's win.
    async fn best_for_breakers_finish(&self) -> Vec<Number> {
        let (mut blocking, mut moves) = (Blocking::default(), Vec::new());
        // Even for small k, a large board that Creator has spoilt could take too long.
        let is_small = self.position.rules.k() <= ALWAYS_EXACT_K;
        let allowance = &mut Allowance::steps(if is_small { STEPS_FOR_A_VERDICT } else { STEPS_FOR_STYLE });
        let Some(blocks) = blocking.breaker_needs(&self.position, allowance).await else { return moves };
        for &number in &self.moves {
            match blocking.ends_within(&self.position.after(number), blocks - 1, allowance).await {
                Some(ends) if ends == (self.position.to_move == Player::Breaker) => moves.push(number),
                Some(_) => {}
                None => break,
            }
            if moves.len() == SHORTLIST {
                break;
            }
        }
        moves
    }

    async fn moves_that_win(&self, horizon: Horizon) -> Vec<Number> {
        let (mut moves, allowance) = (Vec::new(), &mut self.allowance(STEPS_FOR_STYLE));
        for &number in &self.moves {
            let Some(verdict) = self.solver.ask(&self.position.after(number), horizon, allowance).await
            else {
                break;
            };
            moves.extend((verdict.winner == self.position.to_move).then_some(number));
            if moves.len() == SHORTLIST {
                break;
            }
        }
        moves
    }

    /// The move that leaves the fewest winning replies. A plain threat is no trap: its answer is obvious.
    async fn best_trap(&self, shortlist: &[Number]) -> Option<Number> {
        let (mut best, allowance) =
            ((usize::MAX, *shortlist.first()?), &mut Allowance::steps(STEPS_FOR_STYLE));
        for &number in shortlist {
            let (after, mut replies) = (self.position.after(number), 0);
            let count = |_, winner| replies += usize::from(winner == after.to_move);
            if after.threats().0.is_empty()
                && self.solver.each_move(&after, allowance, count).await.is_some()
                && replies < best.0
            {
                best = (replies, number);
            }
        }
        Some(best.1)
    }
}
