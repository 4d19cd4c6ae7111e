//! Counts in the command line's own messages, which are always English.

use turnwise_app::catalogue::grouped;

/// "1 line", or "1,200 lines".
pub fn counted(amount: usize, singular: &str, plural: &str) -> String {
    let noun = if amount == 1 { singular } else { plural };
    format!("{} {noun}", grouped(amount as u64))
}
