//! Refuses an exercise that a student could get right without thinking.

use std::rc::Rc;

use turnwise_core::coach::is_easy_to_guess;
use turnwise_core::exercises::share_won_by_luck;
use turnwise_core::solver::{Book, Level};

use super::answer_key::{AnswerKey, OrderCount, SearchBudget, engine, work_out};
use super::question::Question;
use super::refusal::Refusal;
use super::scoring::Scoring;

/// Works out the key of a question that a teacher wants to set, or says why it cannot be set. Format 1 allowed trivial
/// questions, so an assignment in that format keeps them.
pub async fn check_question(
    question: &Question,
    scoring: Scoring,
    book: Rc<Book>,
) -> Result<AnswerKey, Refusal> {
    let key = work_out(question, SearchBudget::ToSet, book.clone()).await?;
    let refusal = if scoring.is_weighted() { why_trivial(question, &key, book).await } else { None };
    refusal.map_or(Ok(key), Err)
}

async fn why_trivial(question: &Question, key: &AnswerKey, book: Rc<Book>) -> Option<Refusal> {
    let is_obvious = |orders: &OrderCount| orders.count == 0 || orders.count == orders.total;
    let (game, side, level) = match (question, key) {
        (Question::Beat { game, side, level }, _) => (game, *side, *level),
        (Question::Claim(game), AnswerKey::Winner(side)) => (game, *side, Level::Perfect),
        (Question::FindMove(game), AnswerKey::WinningMoves(moves)) => {
            let (winning, free) = (moves.len(), game.position().free().len());
            return is_easy_to_guess(winning, free).then_some(Refusal::TooManyMovesWin { winning, free });
        }
        (Question::LeastN(rules), _) => return (rules.k() == 2).then_some(Refusal::AnyTwoNumbers),
        (_, AnswerKey::Orders(orders)) => return is_obvious(orders).then_some(Refusal::CertainOrImpossible),
        (_, AnswerKey::Seats(seats)) => {
            return seats.iter().all(is_obvious).then_some(Refusal::CertainOrImpossible);
        }
        (_, AnswerKey::Triangle(rows)) => {
            return rows.iter().flatten().all(is_obvious).then_some(Refusal::CertainOrImpossible);
        }
        _ => return None,
    };
    (share_won_by_luck(&*engine(game, book), game, side, level).await >= 0.5).then_some(Refusal::WonByLuck)
}
