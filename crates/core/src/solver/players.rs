//! The computer's choice of move.

use serde::{Deserialize, Serialize};

use super::allowance::Allowance;
use super::order::most_promising_first;
use super::perfect::Perfect;
use super::query::Solver;
use super::verdict::Choice;
use crate::random::Random;
use crate::sequence::{Game, Number, Player, Position};

/// Up to this k, `perfect` never loses from a won start.
const PROMISED_K: usize = 5;
/// About a second in a browser, so that a device of half the speed still moves within two.
const STEPS_FOR_A_MOVE: u64 = 42_000_000;
/// The part of a move's steps that goes to finding the winner. The rest refines the choice, or makes a best guess.
const STEPS_FOR_THE_WINNER: u64 = 32_000_000;
/// Every start that `perfect` promises to keep is in the book, or is settled in far fewer steps than this.
const STEPS_FOR_THE_OPENING: u64 = 4_000_000;
/// `medium` takes any of this many promising moves, and looks no further.
pub(crate) const MEDIUM_SHORTLIST: usize = 3;
/// The bytes for one move's table. It exists beside the worker's long-lived table, so it gets half as much as that.
const MEMORY: usize = 48 << 20;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Plays at random, but finishes a sequence if it can, and blocks a threat half the time.
    Easy,
    /// Meets every threat, and otherwise takes a promising number with no search.
    Medium,
    /// Keeps the best result that it can find within a move's steps.
    Perfect,
}

/// The computer's move in the standard game. `None` if the game is over, or is a variant's.
///
/// The same game, level and seed give the same move. For that, only the method and the book of `model` are used:
/// each move has a table of its own, so nothing depends on what was asked before.
///
/// ```
/// use turnwise_core::solver::{Level, Solver, choose_move};
/// use turnwise_core::task::Task;
/// use turnwise_core::{Board, Game, Player, Rules};
///
/// let game = Game::new(Rules::new(13, 4, Board::Line, Player::Creator)?);
/// let choice = Task::new(choose_move(&Solver::default(), &game, Level::Perfect, 1)).finish().unwrap();
/// assert_eq!(choice.number.get(), 7);
/// assert!(choice.proved);
/// # Ok::<(), turnwise_core::RulesError>(())
/// ```
pub async fn choose_move(model: &Solver, game: &Game, level: Level, seed: u64) -> Option<Choice> {
    game.position().as_standard()?;
    choose(model, game, level, seed, async || is_keeping_a_won_start(model, game, seed).await).await
}

/// Whether the side to move wins from the start, and has made only moves that are known to keep that win: the
/// book's, and those that `perfect` itself makes. A link or a person may have put other moves in its place.
async fn is_keeping_a_won_start(model: &Solver, game: &Game, seed: u64) -> bool {
    let mover = game.position().to_move();
    if game.rules().k() > PROMISED_K {
        return false;
    }
    let solver = model.afresh(MEMORY);
    let opening = Position::opening(game.rules());
    if solver.winner(&opening, &mut Allowance::steps(STEPS_FOR_THE_OPENING)).await != Some(mover) {
        return false;
    }
    let book = model.book();
    let is_in_book = |index: usize| {
        let after = game.rewound(index + 1).position();
        after
            .as_standard()
            .and_then(|after| book.verdict(after))
            .is_some_and(|verdict| verdict.winner == mover)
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
    let position = game.position();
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
            let perfect = Perfect { solver: model.afresh(MEMORY), position, moves, random };
            Some(search_for_a_move(perfect, must_not_lose).await)
        }
    }
}

async fn search_for_a_move(mut perfect: Perfect, must_not_lose: impl AsyncFnOnce() -> bool) -> Choice {
    let allowance = &mut Allowance::steps(STEPS_FOR_A_MOVE);
    let mut verdict = allowance.lend(STEPS_FOR_THE_WINNER, async |lent| perfect.verdict(lent).await).await;
    if verdict.is_none() && must_not_lose().await {
        let mut unlimited = Allowance::UNLIMITED;
        verdict = perfect.verdict(&mut unlimited).await;
    }
    match verdict {
        Some(verdict) => perfect.best_move(verdict, allowance).await,
        None => perfect.best_guess(allowance).await,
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
