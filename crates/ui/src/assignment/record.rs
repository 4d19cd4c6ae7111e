//! The one place where a student's progress is loaded, and the one where it changes.

use turnwise_app::assignment::{Assignment, Change, Progress, Students, Variant};
use turnwise_app::store::{Shelf, StoreError};
use yew::prelude::*;

use crate::browser;
use crate::kept::use_kept;

pub struct Record {
    pub progress: Progress,
    pub change: Callback<Change>,
    /// The work of others who used this device.
    pub set_aside: Vec<Progress>,
    /// Sets the present work aside, for another's or for a fresh start.
    pub seat: Callback<Progress>,
    pub trouble: Option<StoreError>,
}

/// With a variant of its own.
pub fn fresh_progress(assignment: &Assignment) -> Progress {
    Progress::new(assignment, Variant(browser::random_seed() as u32))
}

/// `name` is that of the stored entry. A component must keep to one.
#[hook]
pub fn use_record(assignment: &Assignment, name: &str) -> Record {
    let kept = use_kept::<Students>(Shelf::Progress, name);
    let fresh = use_memo((), |()| fresh_progress(assignment));
    let progress = kept.value.present.clone().unwrap_or_else(|| (*fresh).clone());
    let change = Callback::from({
        let kept = kept.clone();
        move |change| {
            kept.change(|students| students.present.get_or_insert_with(|| (*fresh).clone()).apply(change))
        }
    });

    // The variant is kept at once, so that a reload draws no other. What could not be read is left for now.
    let is_first_opening = kept.value.present.is_none() && kept.trouble.is_none();
    use_effect_with((), {
        let change = change.clone();
        move |()| {
            if is_first_opening {
                change.emit(Change::GoTo(0));
            }
        }
    });
    Record {
        progress,
        change,
        set_aside: kept.value.set_aside.clone(),
        trouble: kept.trouble,
        seat: Callback::from(move |progress| kept.change(|students| students.seat(progress))),
    }
}
