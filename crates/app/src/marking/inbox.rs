//! What a teacher has gathered and decided for one assignment. This is what the page stores.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::class_list::ClassListFile;
use super::limits::MOST_HAND_INS;
use super::person::Person;
use super::received::{Decision, ReceivedCode};
use super::student::Student;
use crate::assignment::{Assignment, Mark};
use crate::page::AssignmentSource;
use crate::say;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inbox {
    received: Vec<ReceivedCode>,
    pub class_list: Option<ClassListFile>,
    /// The key of the listed student whom the teacher says that each sender or name is, or `None` for nobody.
    pub matches: BTreeMap<String, Option<String>>,
    /// The marks that the teacher has set in place of ours, by the student's key.
    pub set_marks: BTreeMap<String, Mark>,
    /// The assignment as it is marked, packed as in its link. A later edit changes no mark until the teacher says so.
    assignment: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMany;

impl fmt::Display for TooMany {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&say!(marks_too_many, most = MOST_HAND_INS))
    }
}

/// What became of some hand-ins that were added. Each is counted once, however many files held it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub new: usize,
    pub already_here: usize,
    pub removed_earlier: usize,
    pub damaged: usize,
}

impl FromIterator<ReceivedCode> for Inbox {
    fn from_iter<I: IntoIterator<Item = ReceivedCode>>(received: I) -> Self {
        Self { received: received.into_iter().collect(), ..Self::default() }
    }
}

impl Inbox {
    /// The hand-ins that count.
    pub fn hand_ins(&self) -> impl Iterator<Item = &ReceivedCode> {
        self.received.iter().filter(|received| !received.is_removed())
    }

    pub fn removed(&self) -> impl Iterator<Item = &ReceivedCode> {
        self.received.iter().filter(|received| received.is_removed())
    }

    /// Adds the hand-ins that are new. If they would not all fit, none is added.
    ///
    /// A course site's download has everything again each time, so what was removed stays removed, unless all was.
    pub fn add(&mut self, found: &[ReceivedCode]) -> Result<Added, TooMany> {
        let mut seen: BTreeSet<_> = self.received.iter().map(ReceivedCode::identity).collect();
        let mut new: Vec<ReceivedCode> =
            found.iter().filter(|found| seen.insert(found.identity())).cloned().collect();
        if seen.len() > MOST_HAND_INS {
            return Err(TooMany);
        }
        let starts_again = self.hand_ins().next().is_none();
        let added = self.count(found, starts_again);
        if starts_again {
            self.decide(found, None);
        }
        self.received.append(&mut new);
        Ok(added)
    }

    fn count(&self, found: &[ReceivedCode], starts_again: bool) -> Added {
        let work =
            |received: &ReceivedCode| (received.code.clone(), received.sender.as_ref().map(Person::key));
        let counting: BTreeSet<_> = self.hand_ins().map(work).collect();
        let removed: BTreeSet<_> = self.removed().map(ReceivedCode::identity).collect();
        let mut added = Added::default();
        let mut seen = BTreeSet::new();
        for received in found.iter().filter(|received| seen.insert(work(received))) {
            *match received {
                _ if !starts_again && removed.contains(&received.identity()) => &mut added.removed_earlier,
                _ if received.is_damaged() => &mut added.damaged,
                _ if counting.contains(&work(received)) => &mut added.already_here,
                _ => &mut added.new,
            } += 1;
        }
        added
    }

    /// With `None`, an earlier decision is undone.
    pub fn decide(&mut self, hand_ins: &[ReceivedCode], decision: Option<Decision>) {
        let chosen: BTreeSet<_> = hand_ins.iter().map(ReceivedCode::identity).collect();
        for held in self.received.iter_mut().filter(|held| chosen.contains(&held.identity())) {
            held.decision = decision;
        }
    }

    /// With `None`, the student gets our mark again. It is kept under all their keys, so that it outlasts a class list.
    pub fn set_mark(&mut self, student: &Student, mark: Option<Mark>) {
        self.set_marks.retain(|key, _| !student.keys.contains(key));
        self.set_marks.extend(student.keys.iter().filter_map(|key| Some((key.clone(), mark?))));
    }

    /// Says which listed student a row's work belongs to. With `None`, it is nobody's on the list.
    pub fn set_match(&mut self, student: &Student, listed: Option<&str>) {
        if student.place_on_list.is_some() {
            // A mark that was set for a listed student stays with them, and does not go with the work.
            self.set_marks.retain(|key, _| !student.keys.contains(key));
            self.set_marks.extend(student.set_mark.map(|mark| (student.keys[0].clone(), mark)));
        }
        self.matches.extend(student.match_keys.iter().map(|key| (key.clone(), listed.map(String::from))));
    }

    pub fn delete_removed(&mut self) {
        self.received.retain(|received| !received.is_removed());
    }

    /// The assignment as it is marked, if that has been noted.
    pub fn source(&self) -> Option<AssignmentSource> {
        self.assignment.clone().map(AssignmentSource::Own)
    }

    pub fn assignment(&self) -> Option<Assignment> {
        Assignment::open(&self.source()?).ok()
    }

    pub fn mark_by(&mut self, assignment: &Assignment) {
        self.assignment = Some(assignment.packed());
    }

    /// Makes the changes that another tab has made since `before`. It may then hold more than [`MOST_HAND_INS`], since
    /// none of them may be lost.
    pub fn merge(&mut self, theirs: &Self, before: &Self) {
        let all = [&*self, theirs, before];
        let received =
            all.map(|inbox| inbox.received.iter().map(|held| (held.identity(), held.clone())).collect());
        let matches = all.map(|inbox| inbox.matches.clone().into_iter().collect());
        let set_marks = all.map(|inbox| inbox.set_marks.clone().into_iter().collect());
        *self = Self {
            received: merged(received).map(|(_, held)| held).collect(),
            class_list: changed(all.map(|inbox| &inbox.class_list)).clone(),
            matches: merged(matches).collect(),
            set_marks: merged(set_marks).collect(),
            assignment: changed(all.map(|inbox| &inbox.assignment)).clone(),
        };
    }
}

/// Our value if we have changed it, and otherwise theirs.
fn changed<T: PartialEq>([ours, theirs, before]: [T; 3]) -> T {
    if ours == before { theirs } else { ours }
}

/// Applies [`changed`] to the value of each key, where a missing value counts as one too. Our keys come first.
fn merged<K: Clone + Ord, V: Clone + PartialEq>(lists: [Vec<(K, V)>; 3]) -> impl Iterator<Item = (K, V)> {
    let mut seen = BTreeSet::new();
    let keys: Vec<K> =
        lists.iter().flatten().map(|(key, _)| key.clone()).filter(|key| seen.insert(key.clone())).collect();
    let maps = lists.map(BTreeMap::from_iter);
    keys.into_iter().filter_map(move |key| {
        let value = changed(maps.each_ref().map(|map| map.get(&key)))?.clone();
        Some((key, value))
    })
}
