//! What is on the screen, as a value. A [`Page`] is the whole state of a view, apart from one person's progress.
//! [`crate::link`] reads and writes it.

mod keyword;
mod seats;
mod setups;
mod teaching;
mod topic;
mod triangle_tools;

pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use seats::{Seat, Seats};
pub use setups::{CardsSetup, CasesSetup, Hints, LearnSetup, Page, PlaySetup, TriangleSetup, View};
pub use teaching::{AssignmentSource, PAPER_VERSIONS, ReadyMade, TeachingSetup, TeachingTool};
pub use topic::Topic;
pub use triangle_tools::{LONGEST_FORMULA, Pinned, ROWS_OF_A_SEQUENCE, Tools};
