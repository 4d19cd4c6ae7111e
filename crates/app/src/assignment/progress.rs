//! How far a student has come, and the changes to it. docs/saved-work.md gives the format.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::hand_in::{Attempt, HandIn, LONGEST_NAME};
use super::set::Assignment;
use super::task::Task;
use super::variant::Variant;
use crate::say;

/// What is on the screen of an exercise, and is no part of the hand-in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Jotting {
    /// What each of its fields holds.
    pub typed: Vec<String>,
    /// Of a lesson, from 1.
    pub step: Option<usize>,
}

/// What a student does inside one exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Give(Answer),
    Type(Vec<String>),
    TurnTo(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    GoTo(usize),
    Name(String),
    /// With the exercise's place.
    Do(usize, Rc<Task>, Deed),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub hand_in: HandIn,
    /// Of the exercise that is shown, from 0. The hand-in comes after the last.
    pub place: usize,
    jottings: Vec<Jotting>,
}

impl From<HandIn> for Progress {
    fn from(hand_in: HandIn) -> Self {
        Self { jottings: vec![Jotting::default(); hand_in.attempts.len()], hand_in, place: 0 }
    }
}

impl Progress {
    pub fn new(assignment: &Assignment, variant: Variant) -> Self {
        let attempts = vec![Attempt::default(); assignment.exercises.len()];
        HandIn { name: String::new(), assignment: assignment.id(), variant, attempts }.into()
    }

    pub fn attempt(&self, place: usize) -> Attempt {
        self.hand_in.attempts.get(place).cloned().unwrap_or_default()
    }

    pub fn jotting(&self, place: usize) -> Jotting {
        self.jottings.get(place).cloned().unwrap_or_default()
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

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::GoTo(place) => self.place = place,
            Change::Name(name) => self.hand_in.name = name.chars().take(LONGEST_NAME).collect(),
            Change::Do(place, task, deed) => {
                let attempt = self.hand_in.attempts.get_mut(place);
                let Some((attempt, jotting)) = attempt.zip(self.jottings.get_mut(place)) else { return };
                match deed {
                    Deed::Give(answer) => task.give(attempt, answer),
                    Deed::Type(typed) => jotting.typed = typed,
                    Deed::TurnTo(step) => jotting.step = Some(step),
                }
            }
        }
    }

    /// Takes from another copy of this work whatever has come further there.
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

    /// A line for people, and then the code.
    pub fn hand_in_text(&self, title: &str) -> String {
        let code = HandIn { name: self.name().to_owned(), ..self.hand_in.clone() }.code();
        format!("{}\n{code}\n", say!(hand_in_first_line, name = self.name(), title))
    }
}

/// Everyone who has done an assignment on one device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Students {
    /// `None` until the assignment is opened.
    pub present: Option<Progress>,
    pub set_aside: Vec<Progress>,
}

impl Students {
    /// The work that was being done is set aside, and not lost.
    pub fn seat(&mut self, progress: Progress) {
        self.set_aside.retain(|other| *other != progress);
        let left = self.present.replace(progress.clone());
        self.set_aside.extend(left.filter(|left| left.has_work() && *left != progress));
    }

    /// Seats the student whose work a gradebook kept. Their copy on this device is the one with the same variant.
    pub fn resume(&mut self, saved: HandIn) {
        let mut everyone = self.present.iter().chain(&self.set_aside);
        let copy = everyone.find(|progress| progress.hand_in.variant == saved.variant).cloned();
        let place = saved.attempts.iter().take_while(|attempt| attempt.answer.is_some()).count();
        self.seat(copy.unwrap_or_else(|| Progress { place, ..saved.clone().into() }));
        if let Some(present) = &mut self.present {
            present.catch_up(saved);
        }
    }
}
