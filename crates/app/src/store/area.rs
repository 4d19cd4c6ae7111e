//! The kinds of entry.

/// What an entry holds. docs/reference/stored-formats.md gives each one's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageArea {
    Games,
    Tries,
    Experiments,
    Ticks,
    Drafts,
    Progress,
    HandIns,
}

impl StorageArea {
    /// The area's name in storage keys, which must never change.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Tries => "tries",
            Self::Experiments => "experiments",
            Self::Ticks => "ticks",
            Self::Drafts => "draft",
            Self::Progress => "progress",
            Self::HandIns => "hand-ins",
        }
    }

    pub fn is_for_assignments(self) -> bool {
        matches!(self, Self::Drafts | Self::Progress | Self::HandIns)
    }

    /// The version of the format that this release writes.
    pub fn version(self) -> u32 {
        match self {
            // A release that reads only version 1 would take a variant's board for a standard one.
            Self::Games | Self::Experiments => 2,
            Self::Drafts | Self::Progress | Self::HandIns => 2,
            Self::Tries | Self::Ticks => 1,
        }
    }
}
