//! Whether an answer is right, and why.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::cards::{CardRules, Deck, Ending, Entry, triangle};
use crate::coach::{Explanation, explain};
use crate::link::read_number;
use crate::sequence::{Number, Player, Position};
use crate::solver::{Allowance, Horizon, Solver};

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
        let wins = explanation.winner == position.to_move;
        if wins && position.to_move == Player::Creator {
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
            reason: format!("{opening}{explanation}"),
            explanation: Some(explanation),
        })
    };
    judged.await.unwrap_or_else(|| Judgement::of(None, "The solver could not settle that move in time."))
}

/// The answer is a count of orders, or that count over the total.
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
    let count = answer.trim().trim_end_matches(|letter: char| letter.is_alphabetic() || letter == ' ');
    let count = count
        .split_once('/')
        .filter(|(_, total)| total.trim() == chance.total().to_string())
        .map_or(count, |(count, _)| count);
    let Ok(count) = read_number("answer", count, 0..=usize::MAX).map(BigUint::from) else {
        return Some(Judgement::of(None, "Give the number of orders as a whole number, like 12."));
    };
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
