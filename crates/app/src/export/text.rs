//! Plain text for a terminal: a centred triangle where it fits, else a row to a line.

use turnwise_core::cards::SignedEntry;

use super::writer::{Writer, letters, marked, title_sentence, widest_number};
use crate::catalogue::join;
use crate::page::TriangleSetup;
use crate::say;

/// The columns of a wide terminal.
const WIDEST_CENTRED: usize = 160;

pub struct Text<'a> {
    setup: &'a TriangleSetup,
    /// The width of an entry, if the triangle is centred. It is even, so that rows can be offset by half an entry.
    width: Option<usize>,
}

impl<'a> Text<'a> {
    pub fn new(setup: &'a TriangleSetup) -> Self {
        let number = widest_number(setup);
        let entry = if setup.show.is_fraction() { 2 * number + 1 } else { number };
        let width = (entry + 2).next_multiple_of(2);
        let is_centred = width * setup.rows <= WIDEST_CENTRED;
        Self { setup, width: is_centred.then_some(width) }
    }
}

impl Writer for Text<'_> {
    fn head(&self) -> String {
        format!("{}\n{}\n{}\n\n", title_sentence(self.setup), letters(&self.setup.rules), say!(export_layout))
    }

    fn row(&self, entries: &[SignedEntry]) -> String {
        let n = entries.len();
        let written = entries.iter().map(|entry| marked(self.setup.show, entry, "*"));
        let line = match self.width {
            Some(width) => {
                let indent = " ".repeat((self.setup.rows - n) * width / 2);
                indent + &join(written.map(|text| format!("{text:^width$}")), "")
            }
            None => join(written, "  "),
        };
        format!("{n:>4}  {}\n", line.trim_end())
    }

    fn foot(&self, any_exception: bool) -> String {
        if any_exception { format!("\n* {}\n", say!(export_exception)) } else { String::new() }
    }
}
