//! What an exercise says of an answer.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::{CountJudgement, Guess};
use turnwise_core::coach::{Explanation, MoveJudgement};
use turnwise_core::sequence::Position;
use turnwise_core::{Board, Ending, Number, Player};

use super::coach;
use crate::catalogue::{and_list, sentences};
use crate::say;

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

    /// The good moves that the reason for a wrong move names. One of them may be the answer to the exercise.
    pub fn moves_named(&self) -> Vec<Number> {
        let reason = self.explanation.iter().filter(|_| self.is_right == Some(false));
        reason.flat_map(|reason| reason.missed.iter().copied().chain(reason.reply)).collect()
    }

    /// For a losing move whose reason would give the answer away.
    pub fn without_reason(number: Number) -> Self {
        Self::new(Some(false), sentences([say!(try_loses, number), say!(try_reason_withheld)]))
    }
}

/// `judgement` is `None` where the solver ran out of time.
pub fn move_feedback(judgement: Option<MoveJudgement>, position: &Position, number: Number) -> Feedback {
    let could_finish = position.to_move() == Player::Creator && !position.threats().0.is_empty();
    match judgement {
        None => Feedback::new(None, say!(try_unsettled)),
        Some(MoveJudgement::Right(explanation)) => {
            let words = coach::explanation(&explanation);
            Feedback { is_right: Some(true), words, explanation: Some(explanation) }
        }
        Some(_) if could_finish => Feedback::new(Some(false), unfinished(position, number)),
        Some(MoveJudgement::Slow { claims }) => {
            let words = sentences([say!(try_slow, number, claims), lack_of_threats(&position.after(number))]);
            Feedback::new(Some(false), words)
        }
        Some(MoveJudgement::Loses(explanation)) => {
            let words = sentences([say!(try_loses, number), coach::explanation(&explanation)]);
            Feedback { is_right: Some(false), words, explanation: Some(explanation) }
        }
    }
}

/// Why Creator's `number` finishes no sequence. It does not name the number that would.
fn unfinished(position: &Position, number: Number) -> String {
    let rules = position.rules();
    let owned: Vec<Number> = position.owned_by(Player::Creator).with(number).iter().collect();
    let numbers = and_list(&owned);
    if owned.len() > rules.k() {
        return say!(try_none_spaced, k = rules.k(), numbers);
    }
    let mut steps: Vec<usize> = owned.windows(2).map(|pair| pair[1].get() - pair[0].get()).collect();
    if rules.board() == Board::Line {
        return say!(try_uneven, numbers, steps = and_list(&steps));
    }
    steps.push(rules.n() - steps.iter().sum::<usize>());
    say!(try_uneven_circle, numbers, steps = and_list(&steps))
}

/// A slow move leaves one threat at most, since two would win at the next move.
fn lack_of_threats(after_move: &Position) -> String {
    match after_move.threats().0.first() {
        Some(threat) => say!(try_one_threat, sequence = threat.sequence, block = threat.needs),
        None => say!(try_no_threat),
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
        CountJudgement::OnlyRedLast => say!(try_only_red_last),
        CountJudgement::OnlyBlackLast => say!(try_only_black_last),
        CountJudgement::TheOthers => match ending {
            Ending::Loses(player) => say!(try_others, player),
            _ => say!(try_others_drawn),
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
