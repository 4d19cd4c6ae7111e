//! What a student has done in one exercise.

use serde::{Deserialize, Serialize};
use turnwise_core::sequence::N_RANGE;

use super::answer::Answer;
use super::mark::Mark;

const LONGER_THAN_ANY_GAME: usize = *N_RANGE.end() + 1;

/// What a student has done in one exercise, over all their tries. Hand-ins store these fields in this order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub tries: usize,
    /// The right answer if there was one, and otherwise the last. It is `None` again between two games.
    pub answer: Option<Answer>,
    /// The answer of the first try, once a later try has replaced it. It shows a teacher what went wrong.
    pub first_mistake: Option<Answer>,
    /// For each gap of a triangle, the try at which its top was last changed.
    pub gap_tries: Vec<usize>,
    /// The mark that the student was shown. It only decides between two copies of their work: no marker trusts it.
    pub shown_mark: Mark,
}

impl Attempt {
    pub fn is_begun(&self) -> bool {
        self.answer.is_some() || self.tries > 0
    }

    /// The tries before that of the present answer, or before the next if there is none.
    pub fn earlier_tries(&self) -> usize {
        self.tries.saturating_sub(self.answer.is_some().into())
    }

    /// Measures progress, for comparing two attempts: first by the tries, and then by the length of the answer.
    pub(crate) fn how_far(&self) -> (usize, usize) {
        match self.answer.as_ref().and_then(Answer::moves) {
            Some(moves) => (self.tries, moves.len()),
            None if self.answer.is_none() && self.tries > 0 => (self.tries, LONGER_THAN_ANY_GAME),
            None => (self.tries, self.answer.is_some().into()),
        }
    }

    /// Takes another copy's attempt at the same exercise, unless this one has earned more or has come further.
    pub(super) fn catch_up(&mut self, other: Self) {
        if (other.shown_mark, other.how_far()) >= (self.shown_mark, self.how_far()) {
            *self = other;
        }
    }
}
