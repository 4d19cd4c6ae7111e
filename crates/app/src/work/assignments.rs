//! The work that belongs to an assignment, and not to a link.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::assignment::{Drafts, Students};
use crate::marking::{ClassListFile, Inbox};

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

    /// The inboxes of other assignments that have hand-ins.
    pub fn other_inboxes(&self, storage_key: &str) -> impl Iterator<Item = &Inbox> {
        let others =
            self.inboxes.iter().filter(move |(key, _)| *key != storage_key).map(|(_, inbox)| &**inbox);
        others.filter(|inbox| inbox.hand_ins().next().is_some())
    }

    /// Gives an inbox a class list, along with whom the teacher has said that each name is for other assignments.
    pub fn set_class_list(&mut self, storage_key: &str, file: ClassListFile) {
        let decided = self.other_inboxes(storage_key).flat_map(|inbox| inbox.matches.clone());
        let remembered: Vec<_> = decided.filter(|(_, listed)| listed.is_some()).collect();
        let inbox = self.inbox_mut(storage_key);
        inbox.class_list = Some(file);
        for (sender, listed) in remembered {
            inbox.matches.entry(sender).or_insert(listed);
        }
    }

    pub fn inbox_mut(&mut self, storage_key: &str) -> &mut Inbox {
        Rc::make_mut(self.inboxes.entry(storage_key.to_owned()).or_default())
    }
}
