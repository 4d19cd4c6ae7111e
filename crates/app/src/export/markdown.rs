//! A table with a row for each n and a column for each m.

use super::{EXCEPTION_NOTE, LAYOUT_NOTE, Writer, is_exception, on_one_line, title};
use crate::link::TriangleSetup;
use crate::words::join;
use turnwise_core::cards::Entry;

pub struct Markdown<'a>(pub &'a TriangleSetup);

impl Writer for Markdown<'_> {
    fn head(&mut self) -> String {
        let columns = join((1..=self.0.rows).map(|m| format!("m = {m}")), " | ");
        format!(
            "**{}.** {LAYOUT_NOTE}\n\n| n | {columns} |\n|{}\n",
            title(self.0),
            "---:|".repeat(self.0.rows + 1)
        )
    }

    fn row(&mut self, entries: &[Entry]) -> String {
        let cells = entries
            .iter()
            .map(|entry| on_one_line(self.0, entry) + if is_exception(entry) { " ≠" } else { "" });
        format!(
            "| {} | {} |{}\n",
            entries.len(),
            join(cells, " | "),
            " |".repeat(self.0.rows - entries.len())
        )
    }

    fn foot(&mut self, any_exception: bool) -> String {
        if any_exception { format!("\n≠ {EXCEPTION_NOTE}\n") } else { String::new() }
    }
}
