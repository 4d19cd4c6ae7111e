//! Makes one row for each student, from the marked hand-ins, the class list and the teacher's decisions.

use std::collections::BTreeMap;

use super::class_list::{ClassList, ListedStudent};
use super::copies::flag_copies;
use super::inbox::Inbox;
use super::marked_hand_in::{MarkedHandIn, RejectedHandIn};
use super::matching::{Match, Matcher, name_key};
use super::person::Person;
use super::received::Decision;
use super::senders::{Sender, by_sender};
use super::student::{Candidate, Concern, Student};
use crate::names::{Likeness, Name, NameKey};

/// A student, while their hand-ins are still being gathered.
struct Row {
    person: Person,
    student: Student,
    hand_ins: Vec<MarkedHandIn>,
}

/// The students, sorted by name. A rejected hand-in that belongs in a student's row is taken out of `rejected`.
pub fn students(
    hand_ins: Vec<MarkedHandIn>,
    rejected: &mut Vec<RejectedHandIn>,
    inbox: &Inbox,
) -> Vec<Student> {
    let list = inbox.class_list.as_ref().and_then(|file| file.list());
    let matcher = list.as_ref().map(|list| Matcher::new(list, &inbox.matches));
    let with_sender = |hand_in: MarkedHandIn| {
        let in_path = || matcher.as_ref()?.named_in_path(&hand_in.received.source);
        (hand_in.received.sender.clone().or_else(in_path), hand_in)
    };
    let senders = by_sender(hand_ins.into_iter().map(with_sender).collect());
    let mut rows = match list.as_ref().zip(matcher.as_ref()) {
        Some((list, matcher)) => rows_by_list(senders, list, matcher),
        None => senders.into_iter().map(unlisted_row).collect(),
    };
    flag_copies(&mut rows.iter_mut().map(|row| (&row.person, &mut row.hand_ins)).collect::<Vec<_>>());
    let mut students: Vec<Student> = rows.into_iter().map(|row| finish(row, inbox)).collect();
    place_rejected(rejected, &mut students, matcher.as_ref());
    for sender in inbox.removed().filter_map(|removed| removed.sender.as_ref()) {
        // The listed students still come first, in the list's order.
        if let Some(place) = matcher.as_ref().and_then(|matcher| matcher.by_id(sender)) {
            students[place].has_removed_work = true;
        }
    }
    note_namesakes(&mut students);
    note_possible_senders(&mut students);
    students.sort_by_cached_key(|student| NameKey::of(&student.name));
    students
}

impl From<&ListedStudent> for Candidate {
    fn from(ListedStudent { person, key, .. }: &ListedStudent) -> Self {
        let label = match (&person.name[..], person.best_known_id()) {
            ("", text) | (text, "") => text.to_owned(),
            (name, id) => format!("{name} ({id})"),
        };
        Self { key: key.clone(), label }
    }
}

fn rows_by_list(senders: Vec<Sender>, list: &ClassList, matcher: &Matcher<'_>) -> Vec<Row> {
    let listed_row = |(place, listed): (usize, &ListedStudent)| Row {
        person: listed.person.clone(),
        student: Student { keys: vec![listed.key.clone()], place_on_list: Some(place), ..Student::default() },
        hand_ins: Vec::new(),
    };
    let mut rows: Vec<Row> = list.students.iter().enumerate().map(listed_row).collect();
    for (found, sender) in matcher.match_all(&senders).into_iter().zip(senders) {
        let concern = match found {
            Match::Certain(place) | Match::ByName(place) => {
                rows[place].student.keys.push(sender.key.clone());
                rows[place].student.match_keys.extend(match_keys(&sender));
                rows[place].hand_ins.extend(sender.hand_ins);
                continue;
            }
            Match::Doubtful(places) => {
                Some(Concern::Doubtful(places.iter().map(|&place| (&list.students[place]).into()).collect()))
            }
            Match::Nobody => Some(Concern::NotOnList),
            Match::LeftOut => None,
        };
        let mut row = unlisted_row(sender);
        row.student.concerns.extend(concern);
        rows.push(row);
    }
    rows
}

fn match_keys(sender: &Sender) -> [String; 2] {
    [sender.key.clone(), name_key(sender)]
}

fn unlisted_row(sender: Sender) -> Row {
    let student = Student {
        keys: vec![sender.key.clone()],
        match_keys: match_keys(&sender).into(),
        ..Student::default()
    };
    let Sender { mut person, hand_ins, .. } = sender;
    // Blackboard gives no name, and Canvas runs one together in small letters.
    let is_run_together = !person.name.contains(' ') && person.name == person.name.to_lowercase();
    let typed = &hand_ins[0].name;
    if person.name.is_empty()
        || (is_run_together
            && Name::of(typed).likeness(&Name::of(&person.name)) == Likeness::Same
            && !person.ids.is_empty())
    {
        person.name.clone_from(typed);
    }
    Row { person, student, hand_ins }
}

fn finish(Row { person, mut student, hand_ins }: Row, inbox: &Inbox) -> Student {
    student.id = person.best_known_id().to_owned();
    student.name = if person.name.is_empty() { student.id.clone() } else { person.name.clone() };
    student.set_mark = student.keys.iter().find_map(|key| inbox.set_marks.get(key).copied());
    student.take_work(hand_ins);
    let is_decided = student.keys.iter().any(|key| inbox.matches.contains_key(key));
    let has_other_name = |work: &&MarkedHandIn| {
        work.received.sender.is_some()
            && work.received.decision != Some(Decision::Accepted)
            && !person.name.is_empty()
            && work.name != person.name
            && Name::of(&work.name).likeness(&Name::of(&person.name)) == Likeness::Different
    };
    let other_name =
        student.counted().filter(has_other_name).filter(|_| !is_decided).map(|work| work.name.clone());
    student.concerns.extend(other_name.map(Concern::OtherName));
    student
}

/// A damaged hand-in from a student who also sent a whole one is a note in their row. Any other rejected hand-in stays
/// apart, under the class list's name for its sender.
fn place_rejected(
    rejected: &mut Vec<RejectedHandIn>,
    students: &mut [Student],
    matcher: Option<&Matcher<'_>>,
) {
    let mut by_typed_name: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (place, student) in students.iter().enumerate() {
        student.work.iter().for_each(|work| by_typed_name.entry(work.name.clone()).or_default().push(place));
    }
    rejected.retain_mut(|rejection| {
        // The listed students still come first, in the list's order.
        let listed = matcher
            .zip(rejection.received.sender.as_ref())
            .and_then(|(matcher, sender)| matcher.by_id(sender));
        let namesakes = by_typed_name.get(&rejection.typed_name).into_iter().flatten().copied();
        let has_twin = |&place: &usize| {
            students[place].work.as_ref().is_some_and(|work| rejection.is_damaged_twin_of(work))
        };
        let Some(place) =
            namesakes.filter(|&place| listed.is_none_or(|listed| listed == place)).find(has_twin)
        else {
            if let Some(place) = listed {
                rejection.name.clone_from(&students[place].name);
                students[place].received.push(rejection.received.clone());
            }
            return true;
        };
        let student = &mut students[place];
        let holds_nothing_more = student.work.as_ref().is_some_and(|work| rejection.is_made_good_by(work));
        if !holds_nothing_more && !student.concerns.contains(&Concern::DamagedCopy) {
            student.concerns.push(Concern::DamagedCopy);
        }
        student.received.push(rejection.received.clone());
        false
    });
}

fn note_namesakes(students: &mut [Student]) {
    let mut counts: BTreeMap<NameKey, usize> = BTreeMap::new();
    for student in students.iter().filter(|student| student.work.is_some()) {
        *counts.entry(NameKey::of(&student.name)).or_default() += 1;
    }
    let is_known_by_name_alone =
        |student: &&mut Student| student.id.is_empty() && student.place_on_list.is_none();
    for student in students.iter_mut().filter(is_known_by_name_alone) {
        if counts.get(&NameKey::of(&student.name)) > Some(&1) {
            student.concerns.push(Concern::SameName);
        }
    }
}

/// A listed student is not missing while a doubtful hand-in may be theirs.
fn note_possible_senders(students: &mut [Student]) {
    let mut name_sent_by = BTreeMap::new();
    for sender in students.iter() {
        for concern in &sender.concerns {
            if let Concern::Doubtful(candidates) = concern {
                name_sent_by
                    .extend(candidates.iter().map(|candidate| (candidate.key.clone(), sender.name.clone())));
            }
        }
    }
    for student in students.iter_mut().filter(|student| student.has_not_handed_in()) {
        student.concerns.extend(name_sent_by.remove(&student.keys[0]).map(Concern::MayHaveSent));
    }
}
