//! The tools that are open beside a triangle.

use serde::{Deserialize, Serialize};
use turnwise_core::cards::TopsSequence;
use turnwise_core::{CardRules, Ending};

/// The most characters that a formula may have.
pub const LONGEST_FORMULA: usize = 200;
/// A sequence is read from this many rows, however many are shown.
pub const ROWS_OF_A_SEQUENCE: usize = 40;

/// The state of each tool. A tool is closed while its field is `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tools {
    pub pinned: Option<Pinned>,
    /// Whether the pinned triangle is subtracted, and not shown beside the other.
    pub shows_difference: bool,
    pub sequence: Option<TopsSequence>,
    /// The formula to test, exactly as it was typed.
    pub formula: Option<String>,
}

/// A triangle to compare with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pinned {
    pub rules: CardRules,
    pub ending: Ending,
}
