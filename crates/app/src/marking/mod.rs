//! Finds hand-ins in whatever they arrive in, and marks them, for the page and the command line alike.
//! docs/marks.md gives the formats.

mod codes;
mod csv;
mod inbox;
mod json;
mod notes;
mod sheet;
mod source;
mod unwrapping;

pub use self::inbox::{Inbox, MOST_HAND_INS, ReceivedCode, TooMany};
pub use self::notes::{student_name, tries_in_words};
pub use self::sheet::{
    AnswerOutcome, Difficulty, HandInFault, MarkSheet, MarkedAnswer, MarkedHandIn, NoKey, RejectedHandIn,
    Repeat,
};
pub use self::source::assignment_in;
pub use self::unwrapping::{FileRefusal, MOST_BYTES, MOST_MEGABYTES, find_hand_ins};
