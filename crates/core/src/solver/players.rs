//! The computer's choice of move.

use serde::{Deserialize, Serialize};

use super::blocking::Blocking;
use super::order::most_promising_first;
use super::{Allowance, Horizon, Solver, Verdict};
use crate::random::Random;
use crate::sequence::{Game, Number, Player, Position};

/// Up to this k, `perfect` never loses from a won start.
const PROMISED_K: usize = 5;
/// Up to this k, the quickest win and the longest defence can nearly always be found.
const EXACT_STYLE_K: usize = 4;
/// About a second in a browser, so that a device of half the speed still moves within two.
const STEPS_FOR_A_MOVE: u64 = 52_000_000;
/// The part of that for finding the winner. The rest is for style, or for a best guess.
const STEPS_FOR_A_VERDICT: u64 = 40_000_000;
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

/// The computer's move, or `None` if the game is over.
///
/// The same game, level and seed give the same move. For that, only the method and the book of `model` are used:
/// each move has a table of its own, so nothing depends on what was asked before.
pub async fn choose_move(model: &Solver, game: &Game, level: Level, seed: u64) -> Option<Choice> {
    choose(model, game, level, seed, async || is_keeping_a_won_start(model, game, seed).await).await
}

fn fresh_solver(model: &Solver) -> Solver {
    Solver::using(model.method()).with_memory(MEMORY).with_book(model.book())
}

/// Whether the side to move wins from the start, and has made only moves that are known to keep that win: the
/// book's, and those that `perfect` itself makes. A link or a person may have put other moves in its place.
async fn is_keeping_a_won_start(model: &Solver, game: &Game, seed: u64) -> bool {
    let mover = Position::from(game).to_move();
    if game.rules().k() > PROMISED_K {
        return false;
    }
    let solver = fresh_solver(model);
    let opening = Position::opening(game.rules());
    if solver.winner(&opening, &mut Allowance::steps(STEPS_FOR_STYLE)).await != Some(mover) {
        return false;
    }
    let book = model.book();
    let is_in_book = |index: usize| {
        book.verdict(&(&game.rewound(index + 1)).into()).is_some_and(|verdict| verdict.winner == mover)
    };
    let own_moves = (0..game.moves().len()).filter(|&index| game.mover(index) == mover);
    let since_the_book: Vec<usize> = own_moves.rev().take_while(|&index| !is_in_book(index)).collect();
    for &index in since_the_book.iter().rev() {
        let before = game.rewound(index);
        let choice = Box::pin(choose(model, &before, Level::Perfect, seed, async || true)).await;
        if choice.map(|choice| choice.number) != Some(game.moves()[index]) {
            return false;
        }
    }
    true
}

/// `must_not_lose` is asked only if the winner cannot be found within the usual steps.
async fn choose(
    model: &Solver,
    game: &Game,
    level: Level,
    seed: u64,
    must_not_lose: impl AsyncFnOnce() -> bool,
) -> Option<Choice> {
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
            let solver = fresh_solver(model);
            let mut perfect = Perfect { solver, position, moves, random };
            let allowance = &mut Allowance::steps(STEPS_FOR_A_MOVE);
            let mut verdict =
                allowance.lend(STEPS_FOR_A_VERDICT, async |lent| perfect.verdict(lent).await).await;
            if verdict.is_none() && must_not_lose().await {
                verdict = perfect.verdict(&mut { Allowance::UNLIMITED }).await;
            }
            Some(match verdict {
                Some(verdict) => perfect.best_move(verdict, allowance).await,
                None => perfect.best_guess(allowance).await,
            })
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
    async fn verdict(&self, allowance: &mut Allowance) -> Option<Verdict> {
        self.solver.ask(&self.position, Horizon::WholeGame, allowance).await
    }

    /// A move that keeps the verdict, in as good a style as the allowance permits.
    async fn best_move(&mut self, verdict: Verdict, allowance: &mut Allowance) -> Choice {
        let mut shortlist = match verdict.winner {
            Player::Creator => self.best_for_creators_finish(allowance).await,
            Player::Breaker => {
                let steps = self.steps_for_style(allowance);
                allowance.lend(steps, async |lent| self.best_for_breakers_finish(lent).await).await
            }
        };
        let number = if verdict.winner == self.position.to_move() {
            if shortlist.is_empty() {
                shortlist = self.moves_that_win(Horizon::WholeGame, allowance).await;
            }
            self.random.pick(&shortlist).or(verdict.best)
        } else {
            if shortlist.is_empty() {
                shortlist = self.moves.iter().copied().take(SHORTLIST).collect();
            }
            self.random.shuffle(&mut shortlist);
            allowance.lend(STEPS_FOR_STYLE, async |lent| self.best_trap(&shortlist, lent).await).await
        };
        Choice { number: number.unwrap_or(self.moves[0]), proved: true }
    }

    fn steps_for_style(&self, allowance: &Allowance) -> u64 {
        if self.position.rules().k() <= EXACT_STYLE_K { allowance.left() / 4 * 3 } else { STEPS_FOR_STYLE }
    }

    /// The most promising move that a short search cannot refute.
    async fn best_guess(&self, allowance: &mut Allowance) -> Choice {
        let mut candidates = self.moves.clone();
        while let Some(&number) = candidates.first() {
            match self.solver.ask(&self.position.after(number), Horizon::WholeGame, allowance).await {
                Some(lost) if lost.winner != self.position.to_move() => {
                    candidates.retain(|&other| lost.zone.contains(other) || lost.best == Some(other));
                }
                verdict => return Choice { number, proved: verdict.is_some() },
            }
        }
        Choice { number: self.moves[0], proved: false }
    }

    /// The moves that bring Creator's win soonest, or put it off longest. None where that is too hard.
    async fn best_for_creators_finish(&self, allowance: &mut Allowance) -> Vec<Number> {
        let mut survived = 0;
        let mut best = None;
        let steps = self.steps_for_style(allowance);
        let count_up = async |lent: &mut Allowance| {
            while let Some(verdict) =
                self.solver.ask(&self.position, Horizon::Within(survived + 1), lent).await
            {
                best = verdict.best.or(best);
                if verdict.winner == Player::Creator {
                    break;
                }
                survived += 1;
            }
        };
        allowance.lend(steps, count_up).await;
        if best.is_none() && self.position.to_move() == Player::Creator {
            return Vec::new();
        }
        let moves = self.moves_that_win(Horizon::Within(survived), allowance).await;
        if moves.is_empty() { best.into_iter().collect() } else { moves }
    }

    /// The same for Breaker's win.
    async fn best_for_breakers_finish(&self, allowance: &mut Allowance) -> Vec<Number> {
        let mut blocking = Blocking::default();
        let mut moves = Vec::new();
        let Some(blocks) = blocking.breaker_needs(&self.position, allowance).await else { return moves };
        for &number in &self.moves {
            match blocking.ends_within(&self.position.after(number), blocks - 1, allowance).await {
                Some(ends) if ends == (self.position.to_move() == Player::Breaker) => moves.push(number),
                Some(_) => {}
                None => break,
            }
            if moves.len() == SHORTLIST {
                break;
            }
        }
        moves
    }

    /// The first few that can be proved to win.
    async fn moves_that_win(&self, horizon: Horizon, allowance: &mut Allowance) -> Vec<Number> {
        let mut moves = Vec::new();
        let steps = self.steps_for_style(allowance);
        let try_each = async |lent: &mut Allowance| {
            for &number in &self.moves {
                match self.solver.ask(&self.position.after(number), horizon, lent).await {
                    Some(verdict) if verdict.winner == self.position.to_move() => moves.push(number),
                    Some(_) => {}
                    None => break,
                }
                if moves.len() == SHORTLIST {
                    break;
                }
            }
        };
        allowance.lend(steps, try_each).await;
        moves
    }

    /// The move that leaves the fewest winning replies. A plain threat is no trap: its answer is obvious.
    async fn best_trap(&self, shortlist: &[Number], allowance: &mut Allowance) -> Option<Number> {
        let mut best = (usize::MAX, *shortlist.first()?);
        for &number in shortlist {
            let (after, mut replies) = (self.position.after(number), 0);
            let count = |_, winner| replies += usize::from(winner == after.to_move());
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

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::sequence::{Board, Rules};
    use crate::solver::{BOOK_TEXT, Book};
    use crate::task::Task;

    #[test]
    fn only_its_own_play_from_a_won_start_is_kept_at_any_cost() {
        let model = Solver::default().with_book(Rc::new(Book::parse(BOOK_TEXT).unwrap()));
        let is_keeping = |game: &Game| Task::new(is_keeping_a_won_start(&model, game, 1)).finish();
        let next = |game: &Game| Task::new(choose_move(&model, game, Level::Perfect, 1)).finish().unwrap();
        for (n, k) in [(13, 4), (28, 5)] {
            let opening = Game::new(Rules::new(n, k, Board::Line, Player::Creator).unwrap());
            let mut game = opening.clone();
            for _ in 0..6 {
                assert_eq!(is_keeping(&game), game.to_move() == Some(Player::Creator), "{game:?}");
                game.play(next(&game).number).unwrap();
            }
            let mut spoilt = opening;
            for number in [1, n / 2] {
                spoilt.play(Number::new(number).unwrap()).unwrap();
            }
            assert!(!is_keeping(&spoilt));
        }
    }
}
