//! What a teacher is told about a hand-in.

use std::fmt;

use super::inbox::MOST_HAND_INS;
use super::sheet::{AnswerOutcome, HandInFault, MarkedHandIn, NoKey, RejectedHandIn, Repeat};
use super::unwrapping::FileRefusal;
use crate::catalogue::{and_list, sentences};
use crate::say;

pub fn student_name(name: &str) -> String {
    if name.is_empty() { say!(marks_no_name) } else { name.to_owned() }
}

pub fn tries_in_words(tries: usize) -> String {
    say!(marks_tries, tries)
}

impl AnswerOutcome {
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

impl MarkedHandIn {
    /// What the teacher should look into about this hand-in. The note is empty if there is nothing.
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
            self.has_damaged_copy.then(|| say!(marks_note_damaged_copy)),
            exercises_with(AnswerOutcome::TooManyTries)
                .map(|(count, list)| say!(marks_note_tries, count, list)),
            exercises_with(AnswerOutcome::AgainstTheRules)
                .map(|(count, list)| say!(marks_note_rules, count, list)),
        ];
        sentences(notes.into_iter().flatten())
    }
}

impl RejectedHandIn {
    pub fn note(&self) -> String {
        match self.fault {
            HandInFault::Damaged => say!(marks_note_damaged),
            HandInFault::OtherAssignment => say!(marks_note_other_assignment),
            HandInFault::Newer { version } => say!(marks_note_newer, version),
        }
    }
}

impl fmt::Display for NoKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lead = say!(marks_no_key, number = self.exercise + 1);
        formatter.write_str(&sentences([lead, self.refusal.to_string()]))
    }
}

impl FileRefusal {
    /// Names the file, and says why it was not read.
    pub fn in_words(self, file: &str) -> String {
        match self {
            Self::TooMuchMail => say!(marks_too_much_mail, file),
            Self::TooManyHandIns => say!(marks_too_many_in_file, file, most = MOST_HAND_INS),
        }
    }
}
