//! The state that is passed to every kind of exercise.

use std::rc::Rc;

use turnwise_app::assignment::{
    Answer, Attempt, DraftAnswer, ExerciseStatus, Progress, ProgressAction, StudentAction, StudentExercise,
};
use yew::prelude::*;

/// One exercise, with what the student has done in it.
#[derive(Clone, PartialEq)]
pub struct OpenExercise {
    pub student_exercise: Rc<StudentExercise>,
    pub attempt: Attempt,
    pub draft_answer: DraftAnswer,
    /// The seed for the computer's moves. Each try has a different one.
    pub seed: u64,
    pub explains: bool,
    pub is_read_only: bool,
    pub act: Callback<StudentAction>,
}

impl OpenExercise {
    /// Opens the exercise at `place`, with explanations on and answers allowed.
    pub fn new(
        progress: &Progress,
        place: usize,
        student_exercise: Rc<StudentExercise>,
        change: &Callback<ProgressAction>,
    ) -> Self {
        let attempt = progress.attempt(place);
        Self {
            student_exercise: student_exercise.clone(),
            seed: u64::from(progress.id().seed.0) + attempt.tries as u64,
            attempt,
            draft_answer: progress.draft_answer(place),
            explains: true,
            is_read_only: false,
            act: change.reform(move |action| ProgressAction::Do(place, student_exercise.clone(), action)),
        }
    }

    pub fn status(&self) -> ExerciseStatus {
        self.student_exercise.status(&self.attempt)
    }

    pub fn takes_answers(&self) -> bool {
        !self.is_read_only && !self.status().is_over()
    }

    pub fn give(&self) -> Callback<Answer> {
        self.act.reform(StudentAction::Give)
    }
}

#[derive(Properties, PartialEq)]
pub struct OpenExerciseProps {
    pub exercise: OpenExercise,
}
