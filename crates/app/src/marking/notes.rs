//! What a teacher is told about a hand-in.

use std::fmt;

use super::sheet::{Fault, NoKey, Outcome, Rejected, Repeat, Student};
use crate::catalogue::{and_list, sentences};
use crate::say;

pub fn student_name(name: &str) -> String {
    if name.is_empty() { say!(marks_no_name) } else { name.to_owned() }
}

pub fn tries_in_words(tries: usize) -> String {
    say!(marks_tries, tries)
}

impl Outcome {
    pub fn in_words(self) -> String {
        match self {
            Self::Right => say!(marks_right),
            Self::Wrong => say!(marks_wrong),
            Self::Unfinished => say!(marks_unfinished),
            Self::NoAnswer => say!(marks_no_answer),
            Self::TooManyTries => say!(marks_too_many_tries),
            Self::AgainstTheRules => say!(marks_against_the_rules),
            Self::Unmarked => say!(marks_unmarked),
        }
    }
}

impl Student {
    /// Empty if there is nothing to look into.
    pub fn note(&self) -> String {
        let exercises_with = |outcome| {
            let places = (1usize..).zip(&self.answers).filter(|(_, answer)| answer.outcome == outcome);
            let numbers: Vec<usize> = places.map(|(number, _)| number).collect();
            (!numbers.is_empty()).then(|| (numbers.len(), and_list(numbers)))
        };
        let notes = [
            match self.repeat {
                Some(Repeat::Earlier) => Some(say!(marks_note_earlier)),
                Some(Repeat::Latest) => Some(say!(marks_note_latest)),
                None => self.shares_name.then(|| say!(marks_note_same_name)),
            },
            exercises_with(Outcome::TooManyTries).map(|(count, list)| say!(marks_note_tries, count, list)),
            exercises_with(Outcome::AgainstTheRules).map(|(count, list)| say!(marks_note_rules, count, list)),
        ];
        sentences(notes.into_iter().flatten())
    }
}

impl Rejected {
    pub fn note(&self) -> String {
        match self.fault {
            Fault::Damaged => say!(marks_note_damaged),
            Fault::OtherAssignment => say!(marks_note_other_assignment),
            Fault::Newer { version } => say!(marks_note_newer, version),
        }
    }
}

impl fmt::Display for NoKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lead = say!(marks_no_key, number = self.exercise + 1);
        formatter.write_str(&sentences([lead, self.refusal.to_string()]))
    }
}
