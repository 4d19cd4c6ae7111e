//! How far a student has come, and the changes to it. docs/saved-work.md gives the format.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::definition::Assignment;
use super::hand_in::{Attempt, HandIn, LONGEST_NAME};
use super::student_exercise::StudentExercise;
use super::student_seed::StudentSeed;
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
    Type(Vec<String>),
    TurnTo(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressAction {
    GoTo(usize),
    Name(String),
    /// An action in the exercise with this index.
    Do(usize, Rc<StudentExercise>, StudentAction),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub hand_in: HandIn,
    /// The index of the exercise that is shown. The index after the last exercise stands for the hand-in screen.
    pub place: usize,
    #[serde(rename = "jottings")]
    draft_answers: Vec<DraftAnswer>,
}

impl From<HandIn> for Progress {
    fn from(hand_in: HandIn) -> Self {
        Self { draft_answers: vec![DraftAnswer::default(); hand_in.attempts.len()], hand_in, place: 0 }
    }
}

impl Progress {
    pub fn new(assignment: &Assignment, student_seed: StudentSeed) -> Self {
        let attempts = vec![Attempt::default(); assignment.exercises.len()];
        HandIn { name: String::new(), assignment: assignment.id(), student_seed, attempts }.into()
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

    pub fn exercises_begun(&self) -> usize {
        self.hand_in.attempts.iter().filter(|attempt| attempt.answer.is_some()).count()
    }

    pub fn has_work(&self) -> bool {
        self.exercises_begun() > 0 || !self.name().is_empty()
    }

    pub fn apply(&mut self, change: ProgressAction) {
        match change {
            ProgressAction::GoTo(place) => self.place = place,
            ProgressAction::Name(name) => self.hand_in.name = name.chars().take(LONGEST_NAME).collect(),
            ProgressAction::Do(place, student_exercise, action) => {
                let attempt = self.hand_in.attempts.get_mut(place);
                let Some((attempt, draft_answer)) = attempt.zip(self.draft_answers.get_mut(place)) else {
                    return;
                };
                match action {
                    StudentAction::Give(answer) => student_exercise.give(attempt, answer),
                    StudentAction::Type(typed) => draft_answer.typed = typed,
                    StudentAction::TurnTo(step) => draft_answer.step = Some(step),
                }
            }
        }
    }

    /// Takes each attempt from another copy of this student's work, unless the attempt here has come further.
    fn catch_up(&mut self, saved: HandIn) {
        if self.name().is_empty() {
            self.hand_in.name = saved.name;
        }
        for (here, there) in self.hand_in.attempts.iter_mut().zip(saved.attempts) {
            if there.how_far() >= here.how_far() {
                *here = there;
            }
        }
    }

    /// The text that a student hands in: a line for people to read, and then the code.
    pub fn hand_in_text(&self, title: &str) -> String {
        let code = HandIn { name: self.name().to_owned(), ..self.hand_in.clone() }.code();
        format!("{}\n{code}\n", say!(hand_in_first_line, name = self.name(), title))
    }
}

/// Everyone who has done an assignment on one device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Students {
    /// The work of the student who is at the device. It is `None` until the assignment is opened.
    pub present: Option<Progress>,
    pub set_aside: Vec<Progress>,
}

impl Students {
    /// Makes `progress` the present student's work. The previous student's work is set aside, so it is not lost.
    pub fn make_present(&mut self, progress: Progress) {
        self.set_aside.retain(|other| *other != progress);
        let left = self.present.replace(progress.clone());
        self.set_aside.extend(left.filter(|left| left.has_work() && *left != progress));
    }

    /// Makes the student whose work a gradebook saved the present one. If this device has work with the same
    /// [`StudentSeed`], that work is theirs, and is brought up to date.
    pub fn resume(&mut self, saved: HandIn) {
        let copy =
            self.everyone().find(|progress| progress.hand_in.student_seed == saved.student_seed).cloned();
        let place = saved.attempts.iter().take_while(|attempt| attempt.answer.is_some()).count();
        self.make_present(copy.unwrap_or_else(|| Progress { place, ..saved.clone().into() }));
        if let Some(present) = &mut self.present {
            present.catch_up(saved);
        }
    }

    fn everyone(&self) -> impl Iterator<Item = &Progress> {
        self.present.iter().chain(&self.set_aside)
    }

    /// Merges the changes that another tab has made since `before`. This tab goes on showing the same exercise.
    pub fn merge(&mut self, theirs: Self, before: &Self) {
        let ours = std::mem::replace(self, theirs);
        let is_unsaved = |own: &Progress| {
            before.everyone().all(|old| old.hand_in != own.hand_in || old.draft_answers != own.draft_answers)
        };
        for own in ours.everyone() {
            let is_own = |other: &Progress| other.hand_in.student_seed == own.hand_in.student_seed;
            match self.present.iter_mut().chain(&mut self.set_aside).find(|other| is_own(other)) {
                Some(same) if is_unsaved(own) => {
                    let theirs = std::mem::replace(same, own.clone());
                    same.catch_up(theirs.hand_in);
                }
                Some(same) => same.place = own.place,
                None if own.has_work() => self.set_aside.push(own.clone()),
                None => {}
            }
        }
        // A student whose answers are only in this page stays the present one, whoever is present in the other tab.
        if let Some(own) = ours.present.filter(|own| own.has_work() && is_unsaved(own)) {
            self.resume(own.hand_in);
        }
    }
}
