//! One student's exercise, as it is sent to a worker.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::Deck;

use crate::assignment::{AnswerKey, PosedQuestion, Question};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Asked {
    pub question: Question,
    pub gaps: Vec<Deck>,
    /// The key of the student's own question.
    pub key: AnswerKey,
}

impl Asked {
    /// `key` is the answer key of [`PosedQuestion::unmoved`].
    pub fn new(posed: &PosedQuestion, key: &AnswerKey) -> Self {
        Self { question: posed.question.clone(), gaps: posed.gaps.clone(), key: posed.own_key(key) }
    }
}
