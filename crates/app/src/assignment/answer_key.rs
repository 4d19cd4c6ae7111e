//! The right answers, which the builder, the student's page and the marker each work out for themselves.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{CardRules, Deck, Ending, Fraction, chances, triangle};
use turnwise_core::cases::{CaseTable, GameKind};
use turnwise_core::engine::{Engine, USUAL_VARIANT_MEMORY, engine_for};
use turnwise_core::sequence::GameResult;
use turnwise_core::solver::{Allowance, Book, Method, Solver};
use turnwise_core::{Game, Number, Player, Rules};

use super::question::Question;
use super::refusal::Refusal;

/// How much search one question may take. It is in steps, so every device comes to the same decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SearchBudget {
    /// The budget for setting a question, which is about three seconds of search.
    ToSet,
    /// The budget for marking. It is far larger, so that a later release can mark whatever an earlier one has set.
    ToMark,
}

impl SearchBudget {
    pub(super) fn allowance(self) -> Allowance {
        Allowance::steps(match self {
            Self::ToSet => 300_000_000,
            Self::ToMark => 3_000_000_000,
        })
    }
}

/// A number of orders of a deck (`count`), out of all its orders (`total`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OrderCount {
    pub count: u64,
    pub total: u64,
}

impl From<&Fraction> for OrderCount {
    fn from(chance: &Fraction) -> Self {
        let small = |number| u64::try_from(number).expect("a question's deck is small");
        Self { count: small(chance.count()), total: small(chance.total()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnswerKey {
    /// The question is a game that the student can win, or only something to look at.
    NoneNeeded,
    /// Every winning move, in ascending order.
    WinningMoves(Vec<Number>),
    Winner(Player),
    LeastN(usize),
    /// The triangle's entries, row by row, starting from n=1 and m=1.
    Triangle(Vec<Vec<OrderCount>>),
    /// The orders of a deck that end in the way that was asked about. It answers both "how many?" and "what chance?".
    Orders(OrderCount),
    /// For each player, the orders in which that player loses.
    Seats(Vec<OrderCount>),
}

/// Works out a question's answer key, or says why the question cannot be asked. Each question gets a new solver, so
/// that the number of steps does not depend on what was asked before.
pub async fn work_out(
    question: &Question,
    budget: SearchBudget,
    book: Rc<Book>,
) -> Result<AnswerKey, Refusal> {
    let engine = |game: &Game| engine(game, book.clone());
    match question {
        Question::Beat { game, side, .. } if winner(&*engine(game), game, budget).await? != Some(*side) => {
            Err(Refusal::CannotBeWon)
        }
        Question::Beat { .. } | Question::Look(_) => Ok(AnswerKey::NoneNeeded),
        Question::FindMove(game) => {
            winning_moves(&*engine(game), game, budget).await.map(AnswerKey::WinningMoves)
        }
        Question::WhoWins(game) | Question::Claim(game) => {
            winner(&*engine(game), game, budget).await?.map(AnswerKey::Winner).ok_or(Refusal::Tie)
        }
        Question::LeastN(rules) => least_n(*rules).map(AnswerKey::LeastN),
        Question::Gaps { rules, ending, rows, .. } => rows_of(rules, *ending, *rows).map(AnswerKey::Triangle),
        Question::Orders { rules, ending, deck } | Question::Chance { rules, ending, deck } => {
            let rows = rows_of(rules, *ending, deck.n)?;
            Ok(AnswerKey::Orders(rows[deck.n - 1][deck.m - 1]))
        }
        Question::WorstSeat { rules, deck } | Question::SeatAndCount { rules, deck } => {
            seats(rules, *deck).await.map(AnswerKey::Seats)
        }
    }
}

pub(super) fn engine(game: &Game, book: Rc<Book>) -> Rc<dyn Engine> {
    engine_for(game.rules(), &Rc::new(Solver::using(Method::FULL).with_book(book)), USUAL_VARIANT_MEMORY)
}

/// `None` for a tie.
async fn winner(engine: &dyn Engine, game: &Game, budget: SearchBudget) -> Result<Option<Player>, Refusal> {
    if game.moves().is_empty()
        && let Some(stored) = CaseTable::stored().known(game.rules())
    {
        return Ok(stored.result.winner());
    }
    engine
        .result(&game.position(), &mut budget.allowance())
        .await
        .map(GameResult::winner)
        .ok_or(Refusal::NotProved)
}

async fn winning_moves(
    engine: &dyn Engine,
    game: &Game,
    budget: SearchBudget,
) -> Result<Vec<Number>, Refusal> {
    let winning =
        engine.winning_moves(&game.position(), &mut budget.allowance()).await.ok_or(Refusal::NotProved)?;
    if winning.is_empty() { Err(Refusal::CannotBeWon) } else { Ok(winning.iter().collect()) }
}

fn least_n(rules: Rules) -> Result<usize, Refusal> {
    let kind = GameKind::of(rules);
    CaseTable::stored().threshold(rules.k(), kind).exact().ok_or(Refusal::NotProved)
}

fn rows_of(rules: &CardRules, ending: Ending, rows: usize) -> Result<Vec<Vec<OrderCount>>, Refusal> {
    let triangle = triangle(rules, ending).map_err(|_| Refusal::WrongPage)?;
    Ok(triangle
        .take(rows)
        .map(|row| row.iter().map(|entry| OrderCount::from(&entry.chance)).collect())
        .collect())
}

async fn seats(rules: &CardRules, deck: Deck) -> Result<Vec<OrderCount>, Refusal> {
    let seats: Vec<OrderCount> =
        chances(rules, deck).await.iter().take(rules.players()).map(OrderCount::from).collect();
    if seats.iter().all(|seat| seat.count == 0) { Err(Refusal::NoSeatLoses) } else { Ok(seats) }
}
