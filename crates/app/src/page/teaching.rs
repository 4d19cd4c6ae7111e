//! The pages of an assignment. Its link is not unpacked here, so that no other view carries the code for that.

use super::keyword::keywords;

/// Its name stands in links, and so is permanent.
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
    /// As `Assignment::pack` writes it. It holds only letters, digits and dashes.
    Own(String),
}

/// What is done with an assignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TeachingTool {
    Teach,
    /// The student's.
    Assignment,
    Marks,
    Worksheet,
    Key,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeachingSetup {
    pub tool: TeachingTool,
    /// With none, the teacher's draft is meant.
    pub source: Option<AssignmentSource>,
}
