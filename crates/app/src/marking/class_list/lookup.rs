//! Finds people by their ids and names, quickly enough for a class of thousands.

use std::collections::{BTreeMap, BTreeSet};

use crate::marking::person::Person;
use crate::names::{Likeness, Name};

/// How many letters of a word must agree, for a name to be considered at all.
const FIRST_LETTERS: usize = 3;
/// A word that more people share than this says nothing about who is meant.
const MOST_SHARING_A_WORD: usize = 100;
const MOST_SUGGESTIONS: usize = 3;

type Index = BTreeMap<String, BTreeSet<usize>>;

/// Each answer is a list of indices into the people that it was made from.
#[derive(Default)]
pub struct Lookup {
    names: Vec<Name>,
    by_id: Index,
    by_spelling: Index,
    by_first_letters: Index,
}

fn first_letters(word: &str) -> String {
    word.chars().take(if word.is_ascii() { FIRST_LETTERS } else { FIRST_LETTERS - 1 }).collect()
}

impl Lookup {
    pub fn new<'a>(people: impl Iterator<Item = &'a Person>) -> Self {
        let mut lookup = Self::default();
        for (place, person) in people.enumerate() {
            let name = Name::of(&person.name);
            let file = |index: &mut Index, key: String| _ = index.entry(key).or_default().insert(place);
            person.ids.iter().for_each(|id| file(&mut lookup.by_id, id.clone()));
            name.spellings().for_each(|spelling| file(&mut lookup.by_spelling, spelling));
            name.words().iter().for_each(|word| file(&mut lookup.by_first_letters, first_letters(word)));
            lookup.names.push(name);
        }
        lookup
    }

    pub fn name(&self, place: usize) -> &Name {
        &self.names[place]
    }

    pub fn with_id(&self, id: &str) -> Vec<usize> {
        self.by_id.get(id).into_iter().flatten().copied().collect()
    }

    pub fn with_name(&self, name: &Name) -> Vec<usize> {
        let found = name.spellings().filter_map(|spelling| self.by_spelling.get(&spelling));
        found.flatten().copied().collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// A few people whose names are like this one, the likeliest first.
    pub fn with_name_like(&self, name: &Name) -> Vec<usize> {
        let sharing = name.words().iter().filter_map(|word| self.by_first_letters.get(&first_letters(word)));
        let sharing = sharing.filter(|places| places.len() <= MOST_SHARING_A_WORD).flatten();
        let sharing: BTreeSet<usize> = sharing.copied().collect();
        let mut alike: Vec<(Likeness, usize)> =
            sharing.into_iter().map(|place| (self.names[place].likeness(name), place)).collect();
        alike.retain(|&(likeness, _)| likeness > Likeness::Different);
        alike.sort_by_key(|&(likeness, _)| std::cmp::Reverse(likeness));
        alike.into_iter().take(MOST_SUGGESTIONS).map(|(_, place)| place).collect()
    }
}
