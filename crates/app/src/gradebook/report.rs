//! What goes to a gradebook of either kind, and what comes back.

use crate::assignment::{Assignment, ExerciseStatus, HandIn, HandInError, Mark, Progress, Standing};

#[derive(Clone, Debug, PartialEq)]
pub struct GradeReport {
    pub hand_in: HandIn,
    /// The score, from 0 to 1. An assignment with no marks scores 1 once it has all been seen.
    pub score: f64,
    /// No mark can change any more, or the student has finished early.
    pub is_complete: bool,
    /// The exercises that have a mark.
    pub exercises: Vec<ExerciseReport>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExerciseReport {
    /// The index of the exercise in the assignment.
    pub place: usize,
    pub status: ExerciseStatus,
    /// From 0 to 1.
    pub score: f64,
}

impl GradeReport {
    /// `standings` must have one item for each exercise, in order.
    pub fn new(assignment: &Assignment, progress: &Progress, standings: &[Standing]) -> Self {
        let marked = (0..).zip(&assignment.exercises).zip(standings);
        let marked = marked.filter(|((_, exercise), _)| exercise.question.is_marked());
        let exercises: Vec<ExerciseReport> = marked
            .map(|((place, exercise), &Standing { status, mark })| ExerciseReport {
                place,
                status,
                score: mark.share_of(exercise.worth()),
            })
            .collect();
        let (is_over, score) = if exercises.is_empty() {
            let has_seen_all = standings.iter().all(|standing| standing.status.is_over());
            (has_seen_all, f64::from(has_seen_all))
        } else {
            let earned: Mark = standings.iter().map(|standing| standing.mark).sum();
            (exercises.iter().all(|exercise| exercise.status.is_over()), earned.share_of(assignment.marks()))
        };
        let is_complete = is_over || progress.has_finished_early;
        Self { hand_in: progress.hand_in.clone(), score, is_complete, exercises }
    }

    /// Whether the student has done anything that a score could stand for.
    pub fn has_score(&self) -> bool {
        self.is_complete || self.hand_in.exercises_begun() > 0
    }
}

/// The work that a gradebook holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavedInGradebook {
    /// The gradebook holds no work, or none that can be read.
    Nothing,
    Work(HandIn),
    /// A teacher has put another assignment in the place of the one that this work is for.
    OtherAssignment,
    /// A later release wrote it, so it is left alone.
    Newer {
        version: u32,
    },
}

impl SavedInGradebook {
    pub fn read(state: &str, assignment: &Assignment) -> Self {
        match HandIn::from_code(state.trim()) {
            Ok(hand_in) if hand_in.is_for(assignment) => Self::Work(hand_in),
            Ok(_) => Self::OtherAssignment,
            Err(HandInError::Newer { version }) => Self::Newer { version },
            Err(HandInError::Changed { .. }) => Self::Nothing,
        }
    }

    pub fn work(&self) -> Option<&HandIn> {
        if let Self::Work(hand_in) = self { Some(hand_in) } else { None }
    }
}

/// What a student is told about the gradebook.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GradebookStatus {
    /// A gradebook was found, and no answer has been given yet.
    Connected,
    /// This score, from 0 to 1, was sent. Neither SCORM nor SPLICE gives a receipt that can be trusted.
    Sent(f64),
    /// There is no network, so the mark is not sent yet.
    Offline,
    /// The page was left for a while, and sends nothing until it has been opened again.
    Stale,
    /// The course site opened the assignment to be tried out, and records nothing.
    Preview,
    /// The course site opened finished work for review.
    Review,
    /// The course site holds another student's work, and so is probably still signed in as them.
    SomeoneElses,
    Newer {
        version: u32,
    },
    Refused,
    NotFound,
}
