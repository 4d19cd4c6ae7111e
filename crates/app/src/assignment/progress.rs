//! How far a student has come, and the changes to it. docs/reference/stored-formats.md gives the format.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::attempt::Attempt;
use super::definition::Assignment;
use super::hand_in::{HandIn, LONGEST_NAME, WorkId};
use super::student_exercise::StudentExercise;
use crate::say;

/// What a student has on the screen in one exercise. It is saved, but is not part of the hand-in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DraftAnswer {
    /// The text in each of the exercise's fields.
    pub typed: Vec<String>,
    /// The step that is shown if the exercise is a lesson, counted from 1.
    pub step: Option<usize>,
}

/// What a student does inside one exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudentAction {
    Give(Answer),
    /// Puts a lost game away, to begin another.
    PlayAgain,
    Type(Vec<String>),
    TurnTo(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressAction {
    GoTo(usize),
    Name(String),
    /// An action in the exercise with this index.
    Do(usize, Rc<StudentExercise>, StudentAction),
    /// The student tells a gradebook that they have finished, though some exercises are still open.
    Finish,
    /// The work has been sent to a gradebook.
    NoteSent,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub hand_in: HandIn,
    /// The index of the exercise that is shown. The index after the last exercise stands for the hand-in screen.
    pub place: usize,
    /// One for each exercise.
    pub draft_answers: Vec<DraftAnswer>,
    /// The name under which the work was begun. It still leads to the work after someone has typed over it.
    pub first_name: String,
    pub has_finished_early: bool,
    pub was_sent: bool,
}

impl From<HandIn> for Progress {
    /// Opens the work at its first exercise that has not been begun.
    fn from(hand_in: HandIn) -> Self {
        Self {
            place: hand_in.attempts.iter().take_while(|attempt| attempt.is_begun()).count(),
            draft_answers: vec![DraftAnswer::default(); hand_in.attempts.len()],
            first_name: hand_in.name.clone(),
            has_finished_early: false,
            was_sent: false,
            hand_in,
        }
    }
}

impl Progress {
    pub fn new(assignment: &Assignment, work: WorkId, name: &str) -> Self {
        let attempts = vec![Attempt::default(); assignment.exercises.len()];
        HandIn { name: tidy_name(name), assignment: assignment.id(), work, changed_at: None, attempts }.into()
    }

    pub fn id(&self) -> WorkId {
        self.hand_in.work
    }

    pub fn attempt(&self, place: usize) -> Attempt {
        self.hand_in.attempts.get(place).cloned().unwrap_or_default()
    }

    pub fn draft_answer(&self, place: usize) -> DraftAnswer {
        self.draft_answers.get(place).cloned().unwrap_or_default()
    }

    /// Whether something is typed in an exercise that is still open, other than the answer last checked.
    /// `student_exercise` may be `None` while no answer has been given.
    pub fn has_unchecked_answer(&self, place: usize, student_exercise: Option<&StudentExercise>) -> bool {
        let DraftAnswer { typed, .. } = self.draft_answer(place);
        let attempt = self.attempt(place);
        let is_settled = student_exercise.is_some_and(|exercise| {
            exercise.status(&attempt).is_over()
                || exercise.read(&typed).is_ok_and(|answer| attempt.answer == Some(answer))
        });
        typed.iter().any(|text| !text.trim().is_empty()) && !is_settled
    }

    pub fn name(&self) -> &str {
        self.hand_in.name.trim()
    }

    pub fn has_answers(&self) -> bool {
        self.hand_in.exercises_begun() > 0
    }

    /// `now` is in milliseconds since 1970.
    pub fn apply(&mut self, action: ProgressAction, now: u64) {
        let before = self.hand_in.clone();
        match action {
            ProgressAction::GoTo(place) => self.place = place,
            ProgressAction::Name(name) => self.hand_in.name = tidy_name(&name),
            ProgressAction::Do(place, student_exercise, action) => self.act(place, &student_exercise, action),
            ProgressAction::Finish => self.has_finished_early = true,
            ProgressAction::NoteSent => self.was_sent = true,
        }
        if self.hand_in != before {
            // A later state of the work always has a later time, even if the clock was put back.
            let earliest = before.changed_at.map_or(0, |time| time.saturating_add(1));
            self.hand_in.changed_at = Some(earliest.max(now / 1000));
        }
    }

    fn act(&mut self, place: usize, student_exercise: &StudentExercise, action: StudentAction) {
        let attempt = self.hand_in.attempts.get_mut(place);
        let Some((attempt, draft_answer)) = attempt.zip(self.draft_answers.get_mut(place)) else { return };
        match action {
            StudentAction::Give(answer) => student_exercise.give(attempt, answer),
            StudentAction::PlayAgain => student_exercise.play_again(attempt),
            StudentAction::Type(typed) => draft_answer.typed = typed,
            StudentAction::TurnTo(step) => draft_answer.step = Some(step),
        }
    }

    /// The text that a student hands in: a line for people to read, and then the code.
    pub fn hand_in_text(&self, title: &str) -> String {
        format!("{}\n{}\n", say!(hand_in_first_line, name = self.name(), title), self.hand_in.code())
    }
}

fn tidy_name(name: &str) -> String {
    name.trim().chars().take(LONGEST_NAME).collect()
}
