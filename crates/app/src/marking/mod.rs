//! Finds hand-ins in whatever they arrive in, and marks them, for the page and the command line alike.
//! docs/marks.md gives the formats.

mod codes;
mod csv;
mod finding;
mod json;
mod notes;
mod pile;
mod sheet;
mod source;

pub use self::finding::{MOST_BYTES, MOST_MEGABYTES, find_hand_ins};
pub use self::notes::{student_name, tries_in_words};
pub use self::pile::{MOST_HAND_INS, Pile, Received, TooMany};
pub use self::sheet::{Difficulty, Fault, Marked, NoKey, Outcome, Rejected, Repeat, Sheet, Student};
pub use self::source::assignment_in;
