//! What a teacher is told about a hand-in.

use std::collections::BTreeSet;
use std::fmt;

use super::class_list::{ClassListError, MOST_STUDENTS, Maximum, Target};
use super::files::UnusedFile;
use super::inbox::Added;
use super::limits::{
    DEEPEST_ZIP, FileRefusal, MEGABYTE, MOST_BYTES, MOST_BYTES_OF_ZIP, MOST_BYTES_UNPACKED, MOST_FILES,
    MOST_HAND_INS,
};
use super::marked_hand_in::{AnswerOutcome, HandInFault, MarkedHandIn, RejectedHandIn};
use super::person::on_one_line;
use super::sheet::NoKey;
use super::student::{Concern, Student};
use crate::catalogue::{and_list, or_list, sentences};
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

impl Student {
    /// What the teacher should look into about this student. The note is empty if there is nothing.
    pub fn note(&self) -> String {
        if self.has_not_handed_in() && self.set_mark.is_none() {
            return say!(marks_note_missing);
        }
        sentences(self.concerns.iter().map(Concern::in_words).chain(self.work.iter().map(MarkedHandIn::note)))
    }
}

impl Concern {
    fn in_words(&self) -> String {
        match self {
            Self::Doubtful(candidates) => {
                say!(
                    marks_note_doubtful,
                    names = or_list(candidates.iter().map(|candidate| &candidate.label))
                )
            }
            Self::MayHaveSent(name) => say!(marks_note_may_be, name = student_name(name)),
            Self::NotOnList => say!(marks_note_not_on_list),
            Self::SameName => say!(marks_note_same_name),
            Self::DamagedCopy => say!(marks_note_damaged_copy),
            Self::AlsoSentCopy(name) => say!(marks_note_also_copy, name = student_name(name)),
            Self::EarlierEarnedMore(mark) => say!(marks_note_earlier_more, mark),
            Self::OtherName(name) => say!(marks_note_other_name, name = student_name(name)),
        }
    }
}

impl MarkedHandIn {
    fn note(&self) -> String {
        let exercises_with = |outcome| {
            let places = (1usize..).zip(&self.answers).filter(|(_, answer)| answer.outcome == outcome);
            let numbers: Vec<usize> = places.map(|(number, _)| number).collect();
            (!numbers.is_empty()).then(|| (numbers.len(), and_list(numbers)))
        };
        let notes = [
            self.copy_of.as_ref().map(|name| say!(marks_note_copy, name = student_name(name))),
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
    /// Says why nothing was taken from some files, which it names.
    fn in_words(self, files: &str) -> String {
        let [file, zip, unpacked] =
            [MOST_BYTES, MOST_BYTES_OF_ZIP, MOST_BYTES_UNPACKED].map(|bytes| bytes / MEGABYTE);
        match self {
            Self::NoHandIn => say!(marks_none_in_files, files),
            Self::TooLarge => say!(marks_file_too_large, files, file, zip),
            Self::TooMuchMail => say!(marks_too_much_mail, file = files),
            Self::TooManyHandIns => say!(marks_too_many_in_file, file = files, most = MOST_HAND_INS),
            Self::UnpacksTooLarge => {
                say!(marks_unpacks_too_large, files, unpacked, most = MOST_FILES, inner = file)
            }
            Self::ZipsTooDeep => say!(marks_zips_too_deep, files, most = DEEPEST_ZIP),
            Self::BrokenZip => say!(marks_broken_zip, files),
            Self::Workbook => say!(marks_workbook, files),
            Self::Unreadable => say!(marks_unreadable_file, files),
        }
    }
}

/// One message for each reason, which names at most `most_named` of its files.
pub fn unused_in_words(unused: &[UnusedFile], most_named: usize) -> Vec<String> {
    let reasons: BTreeSet<FileRefusal> = unused.iter().map(|file| file.reason).collect();
    let words = |reason| {
        let name = |file: &UnusedFile| {
            if file.path.is_empty() { say!(marks_the_paste) } else { on_one_line(&file.path) }
        };
        let files = unused.iter().filter(|file| file.reason == reason).map(name).collect();
        FileRefusal::in_words(reason, &first_few(files, most_named))
    };
    reasons.into_iter().map(words).collect()
}

/// "Ada, Ben and 3 more".
pub fn first_few(mut names: Vec<String>, most: usize) -> String {
    if names.len() > most {
        let count = names.len() - most;
        names.truncate(most);
        names.push(say!(marks_and_more, count));
    }
    and_list(names)
}

impl Added {
    pub fn in_words(self) -> String {
        let counts = [
            (self.new > 0).then(|| say!(marks_added, count = self.new)),
            (self.already_here > 0).then(|| say!(marks_met_again, count = self.already_here)),
            (self.removed_earlier > 0).then(|| say!(marks_met_removed, count = self.removed_earlier)),
        ];
        sentences(counts.into_iter().flatten())
    }
}

impl ClassListError {
    pub fn in_words(self, file: &str) -> String {
        match self {
            Self::NoHeadings => say!(class_list_no_headings, file),
            Self::NoStudents => say!(class_list_no_students, file),
            Self::TooLong => {
                say!(class_list_too_long, file, most = MOST_STUDENTS, megabytes = MOST_BYTES / MEGABYTE)
            }
            Self::Workbook => say!(marks_workbook, files = file),
        }
    }
}

impl Target {
    /// Says where the marks go, and what they are out of.
    pub fn in_words(&self) -> String {
        let caution = match self.maximum {
            Maximum::Chosen(_) | Maximum::Stated(_) => String::new(),
            Maximum::MoodlesDefault(_) => say!(class_list_moodles_default),
            Maximum::Unscaled(_) => say!(class_list_unscaled),
        };
        sentences([say!(class_list_target, column = self.heading, most = self.maximum.mark()), caution])
    }
}
