//! What an exercise says of an answer.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{CountJudgement, Guess};
use turnwise_core::coach::{Explanation, MoveJudgement};
use turnwise_core::{Ending, Number};

use super::coach;
use crate::say;
use crate::words::sentences;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feedback {
    /// `None` where the answer could not be judged.
    pub is_right: Option<bool>,
    pub words: String,
    /// For drawing on the board.
    pub explanation: Option<Explanation>,
}

impl Feedback {
    fn new(is_right: Option<bool>, words: String) -> Self {
        Self { is_right, words, explanation: None }
    }
}

/// `judgement` is `None` where the solver ran out of time.
pub fn move_feedback(judgement: Option<MoveJudgement>, number: Number) -> Feedback {
    match judgement {
        None => Feedback::new(None, say!(try_unsettled)),
        Some(MoveJudgement::Slow { claims }) => Feedback::new(Some(false), say!(try_slow, number, claims)),
        Some(MoveJudgement::Right(explanation)) => {
            let words = coach::explanation(&explanation);
            Feedback { is_right: Some(true), words, explanation: Some(explanation) }
        }
        Some(MoveJudgement::Loses(explanation)) => {
            let words = sentences([say!(try_loses, number), coach::explanation(&explanation)]);
            Feedback { is_right: Some(false), words, explanation: Some(explanation) }
        }
    }
}

pub fn unreadable_count() -> Feedback {
    Feedback::new(None, say!(try_unreadable))
}

pub fn count_feedback(judgement: &CountJudgement, guess: Guess, ending: Ending) -> Feedback {
    let words = match judgement {
        CountJudgement::RightByPascal { chance, parents: [left, right] } => {
            let sum = format!("{left} + {right} = {}", chance.count());
            say!(try_by_pascal, sum, chance = chance.to_string())
        }
        CountJudgement::RightDespitePascal { chance, sum } => {
            say!(try_despite_pascal, chance = chance.to_string(), sum = sum.to_string())
        }
        CountJudgement::MisledByPascal => say!(try_misled),
        CountJudgement::ImpossibleChance { total } => {
            say!(try_impossible, total = total.to_string(), chance = in_digits(guess))
        }
        CountJudgement::AllOrMore { total } => match ending {
            Ending::Loses(player) => say!(try_all_lose, total = total.to_string(), player),
            _ => say!(try_all_drawn, total = total.to_string()),
        },
        CountJudgement::TooFew => sentences([say!(try_too_few), say!(try_split)]),
        CountJudgement::TooMany => sentences([say!(try_too_many), say!(try_split)]),
    };
    Feedback::new(Some(judgement.is_right()), words)
}

fn in_digits(guess: Guess) -> String {
    match guess {
        Guess::Orders(orders) => orders.to_string(),
        Guess::Chance(top, bottom) => format!("{top}/{bottom}"),
    }
}
