//! What goes to a gradebook of either kind, and what comes back.

use crate::assignment::{Assignment, ExerciseStatus, HandIn, HandInError};

#[derive(Clone, Debug, PartialEq)]
pub struct GradeReport {
    pub hand_in: HandIn,
    /// The score, from 0 to 1. An assignment with no marks scores 1 once it has all been seen.
    pub score: f64,
    /// No mark can change any more.
    pub is_complete: bool,
}

impl GradeReport {
    /// `statuses` must have the status of each exercise, in order.
    pub fn new(assignment: &Assignment, hand_in: HandIn, statuses: &[ExerciseStatus]) -> Self {
        let marks = assignment.marks();
        let mut each = assignment.questions().zip(statuses);
        let is_complete =
            each.all(|(question, status)| status.is_over() || (marks > 0 && !question.is_marked()));
        let earned = statuses.iter().filter(|&&status| status == ExerciseStatus::Right).count();
        let score = if marks > 0 { earned as f64 / marks as f64 } else { f64::from(is_complete) };
        Self { hand_in, score, is_complete }
    }
}

/// The work that a gradebook holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavedInGradebook {
    /// The gradebook holds no work, or none that can be read.
    Nothing,
    Work(HandIn),
    /// A later release wrote it, so it is left alone.
    Newer {
        version: u32,
    },
}

impl SavedInGradebook {
    pub fn read(state: &str) -> Self {
        match HandIn::from_code(state.trim()) {
            Ok(hand_in) => Self::Work(hand_in),
            Err(HandInError::Newer { version }) => Self::Newer { version },
            Err(_) => Self::Nothing,
        }
    }
}

/// What a student is told about the gradebook.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GradebookStatus {
    /// A gradebook was found, and no answer has been given yet.
    Connected,
    /// The gradebook confirmed the report, and holds this score, from 0 to 1.
    Recorded(f64),
    /// This score was sent by SPLICE, which does not confirm that it arrived.
    Sent(f64),
    /// The course site opened the work for review, and takes no marks.
    Review,
    Newer {
        version: u32,
    },
    Refused,
    NotFound,
}
