//! Loads and changes the students' progress. No other module does either.

use std::rc::Rc;

use turnwise_app::assignment::{Assignment, Progress, ProgressAction, StudentSeed, Students, WorkId};
use turnwise_app::say;
use turnwise_app::store::{StorageArea, StoreError};
use yew::prelude::*;

use crate::browser;
use crate::work::{WorkHandle, use_work};

/// The work that one entry of this device's storage holds.
#[derive(Clone)]
pub struct SavedStudents {
    handle: WorkHandle,
    storage_key: AttrValue,
}

#[hook]
pub fn use_saved_students(storage_key: String) -> SavedStudents {
    SavedStudents { handle: use_work(), storage_key: storage_key.into() }
}

impl SavedStudents {
    /// The work as it was when the view was rendered.
    pub fn shown(&self) -> Rc<Students> {
        self.handle.work.assignments.students(&self.storage_key)
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Students) -> T) -> T {
        self.handle.change(|work| change(work.assignments.students_mut(&self.storage_key)))
    }

    /// Applies actions to one student's work.
    pub fn actions_for(&self, id: WorkId) -> Callback<ProgressAction> {
        let saved = self.clone();
        Callback::from(move |action| {
            saved.change(|students| {
                students.get_mut(id).map(|progress| progress.apply(action, browser::now()))
            });
        })
    }

    /// A warning, if the work is not being saved or some could not be read.
    pub fn warning(&self) -> Option<Html> {
        let words = match self.handle.trouble(StorageArea::Progress, &self.storage_key)? {
            StoreError::Newer { version } => say!(work_is_newer, version),
            StoreError::Damaged => say!(work_is_damaged),
            StoreError::Refused => say!(doing_not_saved),
        };
        Some(html! { <p class="notice">{words}</p> })
    }
}

/// Empty progress, with a newly drawn version of the exercises.
pub fn fresh_progress(assignment: &Assignment, name: &str) -> Progress {
    let work =
        WorkId { seed: StudentSeed(browser::random_seed() as u32), serial: Some(browser::random_serial()) };
    Progress::new(assignment, work, name)
}
