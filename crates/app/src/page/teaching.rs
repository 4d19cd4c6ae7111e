//! The pages of an assignment. Its link is not unpacked here, so that no other view carries the code for that.

use super::keyword::keywords;

/// An assignment that comes with Turnwise. Its name appears in links, and so must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadyMade {
    FirstWeek,
    FourAndCircles,
    RedCards,
}

keywords! {
    ReadyMade {
        Self::FirstWeek => "first-week",
        Self::FourAndCircles => "four-and-circles",
        Self::RedCards => "red-cards",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AssignmentSource {
    Ready(ReadyMade),
    /// A teacher's own assignment, as `Assignment::pack` writes it. It holds only letters, digits and dashes.
    Own(String),
}

/// What is done with an assignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeachingTool {
    Teach,
    /// The page on which a student does the assignment.
    Assignment,
    Marks,
    Worksheet,
    Key,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeachingSetup {
    pub tool: TeachingTool,
    /// The assignment to show. `None` means the teacher's current draft.
    pub source: Option<AssignmentSource>,
}
