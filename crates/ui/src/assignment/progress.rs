//! Loads and changes a student's progress. No other module does either.

use turnwise_app::assignment::{
    Assignment, HandIn, Progress, ProgressAction, StudentAction, StudentSeed, Students,
};
use turnwise_app::store::{StorageArea, StoreError};
use yew::prelude::*;

use crate::browser;
use crate::work::{WorkHandle, use_work};

pub struct ProgressHandle {
    pub progress: Progress,
    pub change: Callback<ProgressAction>,
    /// The work of others who used this device.
    pub set_aside: Vec<Progress>,
    /// Sets the current work aside and switches to the given progress, which is another student's or a fresh start.
    pub switch_student: Callback<Progress>,
    /// Resumes the work that a gradebook saved.
    pub resume: Callback<HandIn>,
    /// Whether the student has given an answer since the page was opened.
    pub has_answered: bool,
    pub trouble: Option<StoreError>,
}

/// Everyone's work on one assignment, to be changed from a callback.
#[derive(Clone)]
struct SavedStudents {
    handle: WorkHandle,
    storage_key: AttrValue,
}

impl SavedStudents {
    fn change(&self, change: impl FnOnce(&mut Students)) {
        self.handle.change(|work| change(work.assignments.students_mut(&self.storage_key)));
    }
}

/// Empty progress, with a newly drawn student version of the exercises.
pub fn fresh_progress(assignment: &Assignment) -> Progress {
    Progress::new(assignment, StudentSeed(browser::random_seed() as u32))
}

/// Loads the progress that is stored under `storage_key`. A component must pass the same key on every render.
#[hook]
pub fn use_progress(assignment: &Assignment, storage_key: &str) -> ProgressHandle {
    let handle = use_work();
    let students = handle.work.assignments.students(storage_key);
    let trouble = handle.trouble(StorageArea::Progress, storage_key);
    let saved_students = SavedStudents { handle, storage_key: storage_key.into() };
    let fresh = use_memo((), |()| fresh_progress(assignment));
    let progress = students.present.clone().unwrap_or_else(|| (*fresh).clone());
    let has_answered = use_state_eq(|| false);
    let resume = Callback::from({
        let saved_students = saved_students.clone();
        let fresh = fresh.clone();
        move |saved: HandIn| {
            if saved.is_for_the_same_assignment(&fresh.hand_in) {
                saved_students.change(|students| students.resume(saved));
            }
        }
    });
    let change = Callback::from({
        let saved_students = saved_students.clone();
        let has_answered = has_answered.setter();
        move |change| {
            let is_an_answer = matches!(change, ProgressAction::Do(_, _, StudentAction::Give(_)));
            saved_students
                .change(|students| students.present.get_or_insert_with(|| (*fresh).clone()).apply(change));
            if is_an_answer {
                has_answered.set(true);
            }
        }
    });

    // The student's version is saved at once, so that a reload does not draw another. A stored entry that could not be
    // read is not overwritten yet.
    let is_first_opening = students.present.is_none() && trouble.is_none();
    use_effect_with((), {
        let change = change.clone();
        move |()| {
            if is_first_opening {
                change.emit(ProgressAction::GoTo(0));
            }
        }
    });
    ProgressHandle {
        progress,
        change,
        set_aside: students.set_aside.clone(),
        resume,
        has_answered: *has_answered,
        trouble,
        switch_student: Callback::from(move |progress| {
            saved_students.change(|students| students.make_present(progress))
        }),
    }
}
