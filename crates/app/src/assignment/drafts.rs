//! The assignments that a teacher is writing on one device.

use serde::{Deserialize, Serialize};

use super::definition::Assignment;
use super::exercise_form::ExerciseForm;
use super::refusal::Refusal;

/// An exercise that is open in the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// The index of the exercise that this one will replace. With `None`, this one is added at the end.
    pub place: Option<usize>,
    #[serde(rename = "sketch")]
    pub form: ExerciseForm,
}

impl Edit {
    /// Returns a copy of the assignment with this exercise in it, and the exercise's index.
    pub fn applied_to(&self, assignment: &Assignment) -> Result<(Assignment, usize), Refusal> {
        let mut changed = assignment.clone();
        // Nobody can have handed in an empty assignment, so it need not keep its format.
        if changed.exercises.is_empty() && !changed.scoring.is_weighted() {
            changed = changed.brought_up_to_date();
        }
        let exercise = self.form.exercise(changed.scoring)?;
        let end = changed.exercises.len();
        let place = self.place.map_or(end, |place| place.min(end));
        match changed.exercises.get_mut(place) {
            Some(old) => *old = exercise,
            None => changed.exercises.push(exercise),
        }
        Ok((changed, place))
    }
}

/// An assignment that is being written. It may exceed the limits, so that nothing typed is lost, but then it cannot be
/// given out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub assignment: Assignment,
    /// The open edits, of which the editor shows the last. One that comes from Share goes on top of any that was left
    /// half done.
    pub edits: Vec<Edit>,
}

impl Draft {
    pub fn is_blank(&self) -> bool {
        self.assignment.title.is_empty() && self.assignment.exercises.is_empty() && self.edits.is_empty()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drafts {
    pub current: Draft,
    /// The drafts that were put aside, with the latest first.
    pub earlier: Vec<Draft>,
}

impl Drafts {
    /// Makes `draft` the current draft, and moves the previous one to `earlier`.
    pub fn take_up(&mut self, draft: Draft) {
        let left = std::mem::replace(&mut self.current, draft);
        if !left.is_blank() && !self.earlier.contains(&left) {
            self.earlier.insert(0, left);
        }
        self.earlier.retain(|earlier| *earlier != self.current);
    }

    fn has(&self, draft: &Draft) -> bool {
        self.current == *draft || self.earlier.contains(draft)
    }

    /// Merges the changes that another tab has made since `before`. This tab keeps its current draft, but if only the
    /// other tab has edited that same draft, this tab takes the edited version.
    pub fn merge(&mut self, theirs: Self, before: &Self) {
        let is_gone = |draft: &Draft| before.has(draft) && !theirs.has(draft);
        let was_edited =
            self.current == before.current && is_gone(&self.current) && !before.has(&theirs.current);
        if was_edited {
            self.current = theirs.current.clone();
        }
        self.earlier.retain(|draft| !is_gone(draft));
        for draft in theirs.earlier.iter().rev().chain([&theirs.current]) {
            if !before.has(draft) && !self.has(draft) && !draft.is_blank() {
                self.earlier.insert(0, draft.clone());
            }
        }
    }
}
