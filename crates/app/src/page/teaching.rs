//! The pages of an assignment. Its link is not unpacked here, so that no other view carries the code for that.

use std::ops::RangeInclusive;

use super::keyword::keywords;

/// How many versions a worksheet can have.
pub const PAPER_VERSIONS: RangeInclusive<usize> = 1..=4;

/// An assignment that comes with Turnwise. Its name appears in links, and so must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadyMade {
    TwoWaysToWin,
    Threats,
    NewRules,
    FirstRedCard,
    FairTurns,
    BrokenPattern,
    FirstWeek,
    FourAndCircles,
    RedCards,
}

impl ReadyMade {
    /// Those that Teach offers, in the order of their lesson plans. The others are kept for the links that name them.
    pub const COURSE: [Self; 6] = [
        Self::TwoWaysToWin,
        Self::Threats,
        Self::NewRules,
        Self::FirstRedCard,
        Self::FairTurns,
        Self::BrokenPattern,
    ];

    /// The step of the teachers' page that holds its lesson plan. The first step lists the plans.
    pub fn step_of_plan(self) -> Option<usize> {
        Self::COURSE.iter().position(|&name| name == self).map(|place| place + 2)
    }
}

keywords! {
    ReadyMade {
        Self::TwoWaysToWin => "two-ways-to-win",
        Self::Threats => "threats",
        Self::NewRules => "new-rules",
        Self::FirstRedCard => "first-red-card",
        Self::FairTurns => "fair-turns",
        Self::BrokenPattern => "broken-pattern",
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

impl TeachingTool {
    pub fn is_on_paper(self) -> bool {
        matches!(self, Self::Worksheet | Self::Key)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeachingSetup {
    pub tool: TeachingTool,
    /// The assignment to show. `None` means the teacher's current draft.
    pub source: Option<AssignmentSource>,
    /// How many versions the worksheet and its key have. It is 1 in the other tools.
    pub versions: usize,
}

impl TeachingSetup {
    pub fn new(tool: TeachingTool, source: Option<AssignmentSource>) -> Self {
        Self { tool, source, versions: 1 }
    }
}
