//! The work that belongs to an assignment, and not to a link.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::assignment::{Drafts, Students};
use crate::marking::Inbox;

/// Each part is shared, since the work is copied at every change and a class's hand-ins are many.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssignmentWork {
    /// What a teacher is setting.
    pub drafts: Rc<Drafts>,
    /// By the assignment's id. Where a gradebook says who is working, the student's id follows it.
    pub(super) students: BTreeMap<String, Rc<Students>>,
    /// The hand-ins that a teacher has gathered, by the assignment's id.
    pub(super) inboxes: BTreeMap<String, Rc<Inbox>>,
}

impl AssignmentWork {
    pub fn drafts_mut(&mut self) -> &mut Drafts {
        Rc::make_mut(&mut self.drafts)
    }

    pub fn students(&self, name: &str) -> Rc<Students> {
        self.students.get(name).cloned().unwrap_or_default()
    }

    pub fn students_mut(&mut self, name: &str) -> &mut Students {
        Rc::make_mut(self.students.entry(name.to_owned()).or_default())
    }

    pub fn inbox(&self, name: &str) -> Rc<Inbox> {
        self.inboxes.get(name).cloned().unwrap_or_default()
    }

    pub fn inbox_mut(&mut self, name: &str) -> &mut Inbox {
        Rc::make_mut(self.inboxes.entry(name.to_owned()).or_default())
    }
}
