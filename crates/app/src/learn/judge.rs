//! Whether an answer is right, and why.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::link::{Count, read_count};
use turnwise_core::cards::{CardRules, Deck, Ending, Entry, triangle};
use turnwise_core::coach::{Explanation, explain};
use turnwise_core::sequence::{Number, Player, Position};
use turnwise_core::solver::{Allowance, Horizon, Solver};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// `None` where the answer could not be judged.
    pub is_right: Option<bool>,
    pub reason: String,
    pub explanation: Option<Explanation>,
}

impl Judgement {
    fn of(is_right: Option<bool>, reason: impl ToString) -> Self {
        Self { is_right, reason: reason.to_string(), explanation: None }
    }
}

/// A right move wins, and for Creator wins soonest.
pub async fn judge_move(
    solver: &Solver,
    position: &Position,
    number: Number,
    allowance: &mut Allowance,
) -> Judgement {
    let judged = async {
        let explanation = explain(solver, position, number, allowance).await?;
        let wins = explanation.winner == position.to_move();
        if wins && position.to_move() == Player::Creator {
            let claims = solver.creator_needs(position, allowance).await?;
            if solver.ask(&position.after(number), Horizon::Within(claims - 1), allowance).await?.winner
                == Player::Breaker
            {
                return Some(Judgement::of(
                    Some(false),
                    format!("Taking {number} can still win, but not in {claims}. There is a quicker way."),
                ));
            }
        }
        let opening = if wins { String::new() } else { format!("Taking {number} loses. ") };
        Some(Judgement {
            is_right: Some(wins),
            reason: opening + &crate::wording::coach::explanation(&explanation),
            explanation: Some(explanation),
        })
    };
    judged.await.unwrap_or_else(|| Judgement::of(None, "The solver could not settle that move in time."))
}

/// The answer is a count of orders, or the chance as a fraction in any terms.
pub fn judge_count(
    rules: &CardRules,
    ending: Ending,
    Deck { n, m }: Deck,
    answer: &str,
) -> Option<Judgement> {
    let rows: Vec<Vec<Entry>> = triangle(rules, ending).ok()?.take(n).collect();
    let top_at =
        |n: usize, m: usize| Some(rows.get(n.checked_sub(1)?)?.get(m.checked_sub(1)?)?.chance.count());
    let (chance, parents) = (&rows.last()?.get(m - 1)?.chance, [top_at(n - 1, m - 1)?, top_at(n - 1, m)?]);
    let (top, sum) = (chance.count(), parents[0] + parents[1]);
    let is_usable = |answer: &Count| answer.out_of.is_none_or(|total| total > 0 && answer.count <= total);
    let Some(Count { count, out_of }) = read_count(answer).filter(is_usable) else {
        return Some(Judgement::of(None, "Give the number of orders as a whole number, like 12."));
    };
    let mut count = BigUint::from(count);
    if let Some(out_of) = out_of {
        let scaled = &count * chance.total();
        if &scaled % out_of != BigUint::ZERO {
            let reason =
                format!("No number of the {} orders gives a chance of {count}/{out_of}.", chance.total());
            return Some(Judgement::of(Some(false), reason));
        }
        count = scaled / out_of;
    }
    let reason = match (&count == top, sum == *top) {
        (true, true) => format!(
            "The tops above it give {} + {} = {top}, so the chance is {chance}.",
            parents[0], parents[1]
        ),
        (true, false) => format!(
            "The chance is {chance}. The tops above give only {sum}: they miss the orders that end on the \
             very last card."
        ),
        _ if count == sum => {
            "That is the sum of the tops above. But it misses the orders that end on the very last card."
                .into()
        }
        _ if &count >= chance.total() => {
            format!("There are only {} orders in all, and {ending} in just some of them.", chance.total())
        }
        _ => format!(
            "That is too {}. Count the orders whose last card is red, and then those whose last card is black.",
            if &count < top { "few" } else { "many" }
        ),
    };
    Some(Judgement::of(Some(&count == top), reason))
}
