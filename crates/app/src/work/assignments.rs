//! The work that belongs to an assignment, and not to a link.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::assignment::{Drafts, Students};
use crate::marking::Inbox;

/// Each field is behind an `Rc`, since the work is cloned at every change and a class has many hand-ins.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssignmentWork {
    /// The assignments that a teacher is writing.
    pub drafts: Rc<Drafts>,
    /// The students' progress. The key is the assignment's id, followed by the student's id if a gradebook gives one.
    pub(super) students: BTreeMap<String, Rc<Students>>,
    /// The hand-ins that a teacher has gathered, by the assignment's id.
    pub(super) inboxes: BTreeMap<String, Rc<Inbox>>,
}

impl AssignmentWork {
    pub fn drafts_mut(&mut self) -> &mut Drafts {
        Rc::make_mut(&mut self.drafts)
    }

    pub fn students(&self, storage_key: &str) -> Rc<Students> {
        self.students.get(storage_key).cloned().unwrap_or_default()
    }

    pub fn students_mut(&mut self, storage_key: &str) -> &mut Students {
        Rc::make_mut(self.students.entry(storage_key.to_owned()).or_default())
    }

    pub fn inbox(&self, storage_key: &str) -> Rc<Inbox> {
        self.inboxes.get(storage_key).cloned().unwrap_or_default()
    }

    pub fn inbox_mut(&mut self, storage_key: &str) -> &mut Inbox {
        Rc::make_mut(self.inboxes.entry(storage_key.to_owned()).or_default())
    }
}
