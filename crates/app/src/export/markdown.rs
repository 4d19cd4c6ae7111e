//! A table with a row for each n and a column for each m.

use turnwise_core::cards::SignedEntry;

use super::writer::{Writer, letters, marked, title_sentence};
use crate::catalogue::{join, sentences};
use crate::page::TriangleSetup;
use crate::say;

pub struct Markdown<'a>(pub &'a TriangleSetup);

impl Writer for Markdown<'_> {
    fn head(&self) -> String {
        let columns = join((1..=self.0.rows).map(|m| format!("m = {m}")), " | ");
        let rule = "---:|".repeat(self.0.rows + 1);
        let notes = sentences([letters(&self.0.rules), say!(export_layout)]);
        format!("**{}** {notes}\n\n| n | {columns} |\n|{rule}\n", title_sentence(self.0))
    }

    fn row(&self, entries: &[SignedEntry]) -> String {
        let n = entries.len();
        let cells = join(entries.iter().map(|entry| marked(self.0.show, entry, " ≠")), " | ");
        let empty_cells = " |".repeat(self.0.rows - n);
        format!("| {n} | {cells} |{empty_cells}\n")
    }

    fn foot(&self, any_exception: bool) -> String {
        if any_exception { format!("\n≠ {}\n", say!(export_exception)) } else { String::new() }
    }
}
