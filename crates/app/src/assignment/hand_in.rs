//! What a student hands in: who they are, which piece of work it is, and their answers.

use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::definition::Assignment;
use super::student_seed::{PosedQuestion, StudentSeed};

/// The most characters that a student's name may have.
pub const LONGEST_NAME: usize = 60;

/// Tells one piece of work from another. It stays the same however the work grows, and whatever name it is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WorkId {
    pub seed: StudentSeed,
    /// A large random number. Work that was begun in format 1 has none, and two students may then have the same id.
    pub serial: Option<u64>,
}

/// A code stores these fields in this order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    /// The student's name. It comes first, so that it can still be read from a hand-in that is cut short.
    pub name: String,
    /// The [`id`](Assignment::id) of the assignment.
    pub assignment: u32,
    pub work: WorkId,
    /// When the name or an answer last changed, in seconds since 1970. Format 1 does not say.
    pub changed_at: Option<u64>,
    /// One for each exercise.
    pub attempts: Vec<Attempt>,
}

impl HandIn {
    pub fn is_for(&self, assignment: &Assignment) -> bool {
        self.assignment == assignment.id() && self.attempts.len() == assignment.exercises.len()
    }

    /// Each exercise, as it stands for this student now.
    pub fn posed(&self, assignment: &Assignment) -> Vec<PosedQuestion> {
        let earlier_tries = |place| self.attempts.get(place).map_or(0, Attempt::earlier_tries);
        let pose = |place| assignment.posed_after(self.work.seed, place, earlier_tries(place));
        (0..assignment.exercises.len()).map(pose).collect()
    }

    pub fn exercises_begun(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.is_begun()).count()
    }

    pub fn tries(&self) -> usize {
        self.attempts.iter().map(|attempt| attempt.tries).fold(0, usize::saturating_add)
    }

    /// Joins another copy of the same work to this one, keeping the better attempt at each exercise.
    pub(super) fn catch_up(&mut self, other: Self) {
        if self.name.is_empty() || other.changed_at > self.changed_at {
            self.name = other.name;
        }
        self.changed_at = self.changed_at.max(other.changed_at);
        for (here, there) in self.attempts.iter_mut().zip(other.attempts) {
            here.catch_up(there);
        }
    }
}
