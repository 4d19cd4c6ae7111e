//! What every kind of exercise is told.

use std::rc::Rc;

use turnwise_app::assignment::{Answer, Attempt, Change, Deed, Jotting, Progress, Standing, Task};
use yew::prelude::*;

/// One exercise, with what the student has done in it.
#[derive(Clone, PartialEq)]
pub struct Sheet {
    pub task: Rc<Task>,
    pub attempt: Attempt,
    pub jotting: Jotting,
    /// Of the computer's moves. Each try has its own.
    pub seed: u64,
    pub explains: bool,
    pub is_read_only: bool,
    pub act: Callback<Deed>,
}

impl Sheet {
    /// It explains, and can be changed.
    pub fn new(progress: &Progress, place: usize, task: Rc<Task>, change: &Callback<Change>) -> Self {
        let attempt = progress.attempt(place);
        Self {
            task: task.clone(),
            seed: u64::from(progress.hand_in.variant.0) + attempt.tries as u64,
            attempt,
            jotting: progress.jotting(place),
            explains: true,
            is_read_only: false,
            act: change.reform(move |deed| Change::Do(place, task.clone(), deed)),
        }
    }

    pub fn standing(&self) -> Standing {
        self.task.standing(&self.attempt)
    }

    pub fn takes_answers(&self) -> bool {
        !self.is_read_only && !self.standing().is_over()
    }

    pub fn give(&self) -> Callback<Answer> {
        self.act.reform(Deed::Give)
    }
}

#[derive(Properties, PartialEq)]
pub struct SheetProps {
    pub sheet: Sheet,
}
