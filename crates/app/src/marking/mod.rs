//! Finds hand-ins in whatever they arrive in, and marks them, for the page and the command line alike.
//! docs/reference/stored-formats.md gives the formats.
//!
//! `files` finds the codes, and the `inbox` keeps them. `marked_hand_in` marks each one. `class` then makes a row for
//! each student, with the help of `senders`, `matching` and `copies`. `csv` and `json` write the resulting `sheet`.

mod archives;
mod cells;
mod class;
mod class_list;
mod codes;
mod copies;
mod csv;
mod files;
mod inbox;
mod json;
mod limits;
mod mail;
mod marked_hand_in;
mod matching;
mod notes;
mod person;
mod received;
mod senders;
mod sheet;
mod source;
mod student;
mod text;

pub use self::archives::is_clutter;
pub use self::class_list::{ClassList, ClassListError, ClassListFile, Column, Maximum, Target};
pub use self::files::{Found, UnusedFile, find_hand_ins, is_evidently_class_list, read_class_list};
pub use self::inbox::{Added, Inbox, TooMany};
pub use self::limits::{FileRefusal, MEGABYTE, MOST_BYTES, MOST_BYTES_OF_ZIP, MOST_FILES, MOST_HAND_INS};
pub use self::marked_hand_in::{AnswerOutcome, HandInFault, MarkedAnswer, MarkedHandIn, RejectedHandIn};
pub use self::notes::{first_few, student_name, tries_in_words, unused_in_words};
pub use self::person::{Person, on_one_line};
pub use self::received::{Decision, ReceivedCode};
pub use self::sheet::{Difficulty, MarkSheet, NoKey};
pub use self::source::assignment_in;
pub use self::student::{Candidate, Concern, Student};
