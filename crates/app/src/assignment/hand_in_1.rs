//! A hand-in as format 1 stored it, in codes and in saved work.

use serde::Deserialize;

use super::answer::Answer;
use super::attempt::Attempt;
use super::hand_in::{HandIn, WorkId};
use super::student_seed::StudentSeed;

#[derive(Deserialize)]
pub struct HandIn1 {
    name: String,
    assignment: u32,
    variant: StudentSeed,
    attempts: Vec<Attempt1>,
}

#[derive(Deserialize)]
struct Attempt1 {
    tries: usize,
    answer: Option<Answer>,
}

impl From<HandIn1> for HandIn {
    fn from(HandIn1 { name, assignment, variant, attempts }: HandIn1) -> Self {
        let attempt = |Attempt1 { tries, answer }| Attempt { tries, answer, ..Attempt::default() };
        let attempts = attempts.into_iter().map(attempt).collect();
        Self { name, assignment, work: WorkId { seed: variant, serial: None }, changed_at: None, attempts }
    }
}
