//! Finds each sender on the class list. A match that is in any doubt is left for the teacher.

use std::collections::BTreeMap;

use super::class_list::{ClassList, Lookup};
use super::person::{Person, is_bare_number, tidy_id};
use super::senders::Sender;
use crate::names::{Likeness, Name};

/// Each number is the index of a student on the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Match {
    /// By an id, or on the teacher's word.
    Certain(usize),
    /// The list has this very name, and only once.
    ByName(usize),
    Doubtful(Vec<usize>),
    Nobody,
    /// The teacher has said that the sender is not on the list.
    LeftOut,
}

pub struct Matcher<'a> {
    list: &'a ClassList,
    lookup: Lookup,
    by_key: BTreeMap<&'a str, usize>,
    decided: &'a BTreeMap<String, Option<String>>,
}

impl<'a> Matcher<'a> {
    pub fn new(list: &'a ClassList, decided: &'a BTreeMap<String, Option<String>>) -> Self {
        let lookup = Lookup::new(list.students.iter().map(|student| &student.person));
        let by_key =
            list.students.iter().enumerate().map(|(place, student)| (student.key.as_str(), place)).collect();
        Self { list, lookup, by_key, decided }
    }

    /// The listed student after whom a teacher has named a file or its folder.
    pub fn named_in_path(&self, path: &str) -> Option<Person> {
        const SHORTEST_ID: usize = 4;
        let stem = path.rsplit_once('.').map_or(path, |(stem, _)| stem);
        stem.rsplit(['/', '\\']).take(2).find_map(|part| {
            let by_id =
                if part.len() >= SHORTEST_ID { self.lookup.with_id(&tidy_id(part)) } else { Vec::new() };
            let [place] = [by_id, self.lookup.with_name(&Name::of(part))].concat()[..] else { return None };
            let student = &self.list.students[place];
            Some(Person { name: student.person.name.clone(), ids: vec![student.key.clone()] })
        })
    }

    /// The listed student who has one of these ids. A bare number counts only if the names do not disagree.
    pub fn by_id(&self, person: &Person) -> Option<usize> {
        let name = Name::of(&person.name);
        person.ids.iter().find_map(|id| {
            let place = match self.lookup.with_id(id)[..] {
                [place] => place,
                _ => *self.by_key.get(id.as_str())?,
            };
            let listed = self.lookup.name(place);
            let disagrees =
                !name.is_empty() && !listed.is_empty() && listed.likeness(&name) == Likeness::Different;
            (!is_bare_number(id) || !disagrees).then_some(place)
        })
    }

    pub fn match_all(&self, senders: &[Sender]) -> Vec<Match> {
        let mut with_name: BTreeMap<String, usize> = BTreeMap::new();
        senders.iter().for_each(|sender| *with_name.entry(name_key(sender)).or_default() += 1);
        let matches: Vec<Match> =
            senders.iter().map(|sender| self.match_one(sender, with_name[&name_key(sender)] == 1)).collect();

        // One student may work on two devices. But a name alone cannot claim the row of a sender who is vouched for.
        let mut claims: BTreeMap<usize, Vec<&Sender>> = BTreeMap::new();
        for (sender, found) in senders.iter().zip(&matches) {
            if let Match::Certain(place) | Match::ByName(place) = found {
                claims.entry(*place).or_default().push(sender);
            }
        }
        let is_disputed =
            |place| claims[&place].len() > 1 && claims[&place].iter().any(|sender| sender.is_vouched_for());
        let checked = |found| match found {
            Match::ByName(place) if is_disputed(place) => Match::Doubtful(vec![place]),
            found => found,
        };
        matches.into_iter().map(checked).collect()
    }

    fn match_one(&self, sender: &Sender, has_name_alone: bool) -> Match {
        let decision = |key: &str| match self.decided.get(key)? {
            Some(listed) => self.by_key.get(listed.as_str()).copied().map(Match::Certain),
            None => Some(Match::LeftOut),
        };
        if let Some(found) = decision(&sender.key).or_else(|| self.by_id(&sender.person).map(Match::Certain))
        {
            return found;
        }
        let typed = &sender.hand_ins[0].name;
        let name = Name::of(&sender.person.name);
        let mut named = self.lookup.with_name(&name);
        if !sender.is_vouched_for() && named.is_empty() {
            // Some students give their address or number as their name.
            named = self.lookup.with_id(&tidy_id(&sender.person.name));
        }
        if let Some(place) = self.holder_among(&named, sender) {
            return Match::Certain(place);
        }
        match (&named[..], decision(&name_key(sender))) {
            (&[place], _) => Match::ByName(place),
            ([], Some(Match::Certain(place))) if has_name_alone => Match::ByName(place),
            ([], _) => {
                let mut alike = self.lookup.with_name_like(&name);
                if alike.is_empty() && *typed != sender.person.name {
                    alike = self.lookup.with_name_like(&Name::of(typed));
                }
                if alike.is_empty() { Match::Nobody } else { Match::Doubtful(alike) }
            }
            _ => Match::Doubtful(named),
        }
    }

    /// Of several namesakes, the one in whose row of the list the sender's hand-in stands.
    fn holder_among(&self, namesakes: &[usize], sender: &Sender) -> Option<usize> {
        let holds = |&&place: &&usize| {
            self.list
                .codes_of(&self.list.students[place])
                .any(|code| code == sender.hand_ins[0].received.code)
        };
        let holders: Vec<&usize> = namesakes.iter().filter(|_| namesakes.len() > 1).filter(holds).collect();
        if let [&place] = holders[..] { Some(place) } else { None }
    }
}

/// A decision is also stored under the sender's name, so that it holds for their work on another assignment.
pub fn name_key(sender: &Sender) -> String {
    Person::new(&sender.person.name, []).key()
}
