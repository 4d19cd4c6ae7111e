//! The one reader and writer of links, for the page and the command line.

mod fields;
mod keyword;
mod names;
mod problem;
mod read;
mod read_cards;
mod read_cases;
mod read_learn;
mod read_play;
mod read_teaching;
mod reader;
mod seats;
mod spellings;
mod state;
mod teaching;
mod tools;
mod topic;
mod unicode;
mod values;
mod write;

pub use fields::Fields;
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use names::is_parameter;
pub use problem::{Cause, Problem};
pub use read::Reading;
pub use read_cards::read_order;
pub use seats::{Seat, Seats};
pub use state::{
    CardsSetup, CasesSetup, Hints, LearnSetup, Link, Page, PlaySetup, Theme, TriangleSetup, View,
};
pub use teaching::{AssignmentSource, Desk, ReadyMade, TeachingSetup};
pub use tools::{LONGEST_FORMULA, Pinned, ROWS_OF_A_STRAND, Tools};
pub use topic::Topic;
pub use unicode::{is_dash, to_plain};
pub(crate) use values::tidy;
pub use values::{Count, read_amount, read_count, read_list, read_number};
