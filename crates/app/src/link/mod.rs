//! The one reader and writer of links, for the page and the command line.

mod fields;
mod model;
mod names;
mod problem;
mod read;
mod read_cards;
mod read_cases;
mod read_learn;
mod read_play;
mod read_teaching;
mod reader;
mod spellings;
mod tools;
mod unicode;
mod values;
mod write;

pub use fields::Fields;
pub use model::{Link, Theme};
pub use names::is_parameter;
pub use problem::{Cause, Problem};
pub use read::Reading;
pub use read_cards::read_order;
pub use unicode::{is_dash, to_plain};
pub(crate) use values::tidy;
pub use values::{Count, read_amount, read_count, read_list, read_number};
