//! A teacher's set of exercises: what it asks, how it travels in a link, and how an answer is marked.
//! docs/assignments.md gives the formats.

mod answer;
mod drafts;
mod hand_in;
mod key;
mod packing;
mod progress;
mod question;
mod ready_made;
mod refusal;
mod set;
mod sketch;
mod task;
mod typed;
mod typed_chance;
mod variant;

pub use self::answer::{Answer, Verdict};
pub use self::drafts::{Draft, Drafts, Edit};
pub use self::hand_in::{Attempt, CODE_END, CODE_START, Damage, HandIn, LONGEST_NAME};
pub use self::key::{Budget, Key, Orders, work_out};
pub use self::progress::{Change, Deed, Jotting, Progress, Students};
pub use self::question::{GAP_ROWS_RANGE, GAPS_RANGE, Kind, LARGEST_DECK, Question};
pub use self::refusal::Refusal;
pub use self::set::{Assignment, Exercise, LONGEST_PROMPT, LONGEST_TITLE, MOST_EXERCISES, TRIES_RANGE};
pub use self::sketch::Sketch;
pub use self::task::{Standing, Task};
pub use self::variant::{Posed, Variant};
