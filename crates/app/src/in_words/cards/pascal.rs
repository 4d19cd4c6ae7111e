//! One line on Pascal's rule.

use turnwise_core::cards::PascalSummary;

use crate::catalogue::{and_list, sentences};
use crate::say;

/// More rows than this are only counted.
const MOST_ROWS_NAMED: usize = 6;

pub fn pascal_summary(summary: &PascalSummary) -> String {
    let entries = summary.entries;
    let exceptions = summary.exceptions.len();
    if entries == 0 {
        return say!(pascal_no_entries);
    }
    if exceptions == 0 {
        return say!(pascal_holds, entries);
    }
    let numbers = summary.rows_with_exceptions();
    let rows = numbers.len();
    let found = if rows <= MOST_ROWS_NAMED {
        say!(pascal_rows_named, exceptions, entries, rows, numbers = and_list(numbers.iter()))
    } else {
        say!(pascal_rows_counted, exceptions, entries, rows)
    };
    if summary.breaks_theorem { found } else { sentences([found, say!(pascal_theorem)]) }
}
