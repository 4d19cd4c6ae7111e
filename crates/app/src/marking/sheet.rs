//! A class's marks.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::class::students;
use super::inbox::Inbox;
use super::marked_hand_in::{AnswerOutcome, MarkedHandIn, RejectedHandIn};
use super::student::Student;
use crate::assignment::{AnswerKey, Assignment, Refusal};

/// An exercise whose answer key could not be worked out, so that nothing can be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NoKey {
    /// The index of the exercise, from 0.
    pub exercise: usize,
    pub refusal: Refusal,
}

/// How the class did at one exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// The index of the exercise, from 0.
    pub exercise: usize,
    pub right: usize,
    pub right_at_once: usize,
    pub untried: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MarkSheet {
    pub assignment: Assignment,
    /// The answer key of each of [`Assignment::all_questions`].
    pub keys: Vec<AnswerKey>,
    /// Everyone who has handed in or is on the class list, sorted by name.
    pub students: Vec<Rc<Student>>,
    pub rejected: Vec<RejectedHandIn>,
}

impl MarkSheet {
    /// Marks every hand-in in the inbox. `keys` must have the answer key of each of [`Assignment::all_questions`].
    pub fn mark(
        assignment: &Assignment,
        keys: Vec<Result<AnswerKey, Refusal>>,
        inbox: &Inbox,
    ) -> Result<Self, NoKey> {
        let keys = assignment.exercise_of_each_question().zip(keys);
        let keys = keys.map(|(exercise, key)| key.map_err(|refusal| NoKey { exercise, refusal }));
        let keys: Vec<AnswerKey> = keys.collect::<Result<_, _>>()?;
        let id = assignment.id();
        let (mut marked, mut rejected) = (Vec::new(), Vec::new());
        for received in inbox.hand_ins().enumerate() {
            match MarkedHandIn::mark(received, assignment, id, &keys) {
                Ok(hand_in) => marked.push(hand_in),
                Err(rejection) => rejected.push(*rejection),
            }
        }
        let students = students(marked, &mut rejected, inbox).into_iter().map(Rc::new).collect();
        Ok(Self { assignment: assignment.clone(), keys, students, rejected })
    }

    /// The places of the exercises that have a mark.
    pub fn marked_exercises(&self) -> impl Iterator<Item = usize> {
        let questions = self.assignment.questions().enumerate();
        questions.filter(|(_, question)| question.is_marked()).map(|(place, _)| place)
    }

    /// The work that earns each student's mark.
    pub fn counted(&self) -> impl Iterator<Item = &MarkedHandIn> + Clone {
        self.students.iter().filter_map(|student| student.counted())
    }

    /// The listed students from whom nothing has come.
    pub fn missing(&self) -> Vec<&Student> {
        let is_missing = |student: &&Student| student.has_not_handed_in() && student.set_mark.is_none();
        self.students.iter().map(Rc::as_ref).filter(is_missing).collect()
    }

    /// How many students have another mark on `other`, which must be made from the same inbox.
    pub fn marks_that_differ(&self, other: &Self) -> usize {
        let share = |sheet: &Self, student: &Student| {
            student.mark().map(|mark| mark.share_of(sheet.assignment.marks()))
        };
        self.students
            .iter()
            .zip(&other.students)
            .filter(|(own, theirs)| share(self, own) != share(other, theirs))
            .count()
    }

    /// Lists the marked exercises, hardest first: by how few got them right, and then by how few did so at the first
    /// try.
    pub fn hardest(&self) -> Vec<Difficulty> {
        let difficulty = |exercise: usize| {
            let answers = self.counted().map(|student| &student.answers[exercise]);
            let untried = answers.clone().filter(|answer| answer.outcome == AnswerOutcome::NoAnswer).count();
            let right = answers.filter(|answer| answer.outcome == AnswerOutcome::Right);
            let right_at_once = right.clone().filter(|answer| answer.attempt.tries == 1).count();
            Difficulty { exercise, right: right.count(), right_at_once, untried }
        };
        let mut all: Vec<Difficulty> = self.marked_exercises().map(difficulty).collect();
        all.sort_by_key(|difficulty| (difficulty.right, difficulty.right_at_once));
        all
    }
}
