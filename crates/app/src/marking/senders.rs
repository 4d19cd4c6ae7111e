//! Sorts hand-ins by who sent them. A course site's word for that comes before the name that a student typed.

use std::collections::{BTreeMap, BTreeSet};

use super::marked_hand_in::MarkedHandIn;
use super::person::Person;
use crate::names::{Likeness, Name};

/// Someone who has handed in, before they are looked for on a class list.
pub struct Sender {
    /// If there are no ids, the name is only what the student gave.
    pub person: Person,
    /// What a teacher's decisions about them are stored under. No two senders have the same key.
    pub key: String,
    pub hand_ins: Vec<MarkedHandIn>,
}

impl Sender {
    pub fn is_vouched_for(&self) -> bool {
        !self.person.ids.is_empty()
    }
}

/// Each hand-in comes with the person who is known to have sent it, if anyone is.
pub fn by_sender(hand_ins: Vec<(Option<Person>, MarkedHandIn)>) -> Vec<Sender> {
    let mut vouched_for: BTreeMap<String, Sender> = BTreeMap::new();
    let mut others = Vec::new();
    for (person, hand_in) in hand_ins {
        match person {
            Some(person) if !person.ids.is_empty() => {
                let key = person.key();
                let sender =
                    vouched_for.entry(key.clone()).or_insert(Sender { person, key, hand_ins: Vec::new() });
                sender.hand_ins.push(hand_in);
            }
            person => others.push((person.map(|person| person.name), hand_in)),
        }
    }
    let (collectors, mut senders): (Vec<Sender>, Vec<Sender>) =
        vouched_for.into_values().partition(is_collector);
    others.extend(
        collectors.into_iter().flat_map(|collector| collector.hand_ins).map(|hand_in| (None, hand_in)),
    );
    add_by_name(&mut senders, others);
    senders
}

/// Whether someone has passed on several people's work and none of their own, as an assistant might.
fn is_collector(sender: &Sender) -> bool {
    let own = Name::of(&sender.person.name);
    let names: Vec<Name> = sender.hand_ins.iter().map(|hand_in| Name::of(&hand_in.name)).collect();
    let is_someone_elses = |(name, hand_in): (&Name, &MarkedHandIn)| {
        name.likeness(&names[0]) == Likeness::Different && !hand_in.is_same_work(&sender.hand_ins[0])
    };
    names.iter().zip(&sender.hand_ins).any(is_someone_elses)
        && names.iter().all(|name| name.likeness(&own) == Likeness::Different)
}

/// With only a name to go by, each piece of work is one student, so that namesakes stay apart.
fn add_by_name(senders: &mut Vec<Sender>, hand_ins: Vec<(Option<String>, MarkedHandIn)>) {
    let mut by_work: BTreeMap<_, BTreeSet<usize>> = BTreeMap::new();
    for (place, sender) in senders.iter().enumerate() {
        sender
            .hand_ins
            .iter()
            .for_each(|hand_in| _ = by_work.entry(hand_in.work_key()).or_default().insert(place));
    }
    let mut keys: BTreeSet<String> = senders.iter().map(|sender| sender.key.clone()).collect();
    for (name_in_row, hand_in) in hand_ins {
        let person = Person::new(name_in_row.as_ref().unwrap_or(&hand_in.name), []);
        let name = Name::of(&person.name);
        let is_own = |&place: &usize| {
            let sender = &senders[place];
            let is_resent = |other: &MarkedHandIn| name_in_row.is_none() && other.name == hand_in.name;
            let is_named_alike = Name::of(&sender.person.name).likeness(&name) >= Likeness::Close;
            sender
                .hand_ins
                .iter()
                .any(|other| other.is_same_work(&hand_in) && (is_named_alike || is_resent(other)))
        };
        let with_this_work = by_work.entry(hand_in.work_key()).or_default();
        let likeness = |&place: &usize| Name::of(&senders[place].person.name).likeness(&name);
        if let Some(place) = with_this_work.iter().copied().filter(is_own).max_by_key(likeness) {
            let sender = &mut senders[place];
            // The student may have corrected their name.
            if !sender.is_vouched_for()
                && sender.hand_ins.iter().all(|other| other.lateness() < hand_in.lateness())
            {
                sender.person = person;
            }
            sender.hand_ins.push(hand_in);
            continue;
        }
        let mut key =
            format!("{} #{}", person.key(), hand_in.work.serial.unwrap_or(hand_in.work.seed.0.into()));
        while !keys.insert(key.clone()) {
            key.push('+');
        }
        with_this_work.insert(senders.len());
        senders.push(Sender { person, key, hand_ins: vec![hand_in] });
    }
}
