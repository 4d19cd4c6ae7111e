//! How a person's work interacts with the browser's history.

/// What a change does to the browser's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryUpdate {
    Replace,
    Push,
}

/// How a person came to a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Opened,
    /// By a reload, Back or Forward.
    Returned,
}
