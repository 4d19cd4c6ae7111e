//! A count, as someone has typed it.

use std::num::NonZeroU64;

use turnwise_core::cards::{self, CardRules, CountJudgement, Deck, Ending, Given, Guess};

use crate::catalogue::sentences;
use crate::in_words::exercise::{Feedback, count_feedback, unreadable_count};
use crate::link::{Count, read_count};
use crate::say;

/// The answer is a count of orders, or the chance as a fraction in any terms. `None` if the deck cannot be asked
/// about, which the lessons' tests rule out.
pub fn judge_count(rules: &CardRules, ending: Ending, deck: Deck, answer: &str) -> Option<Feedback> {
    let Some(guess) = read_guess(answer) else { return Some(unreadable_count()) };
    let judgement = cards::judge_count(rules, ending, deck, guess, Given::Triangle)?;
    let mut feedback = count_feedback(judgement, guess, rules, ending, deck.n);
    // A lesson shows the rows above, where the two halves of this split can be read.
    if matches!(judgement, CountJudgement::TooFew | CountJudgement::TooMany) {
        feedback.words = sentences([feedback.words, say!(try_split)]);
    }
    Some(feedback)
}

fn read_guess(answer: &str) -> Option<Guess> {
    let Count { count, out_of } = read_count(answer)?;
    match out_of {
        None => Some(Guess::Orders(count)),
        Some(total) if count > total => None,
        Some(total) => Some(Guess::Chance(count, NonZeroU64::new(total)?)),
    }
}
