//! Whose work on an assignment this tab shows. It outlasts a reload, but a later visit must ask again.

use turnwise_app::assignment::WorkId;

use crate::view_memory;

const KEY: &str = "student";

/// The student who is working on the assignment with this id.
pub fn get(assignment: u32) -> Option<WorkId> {
    view_memory::recall_for_tab(&format!("{KEY}:{assignment}")).flatten()
}

pub fn set(assignment: u32, work: Option<WorkId>) {
    view_memory::remember_for_tab(&format!("{KEY}:{assignment}"), work);
}
