//! Plain text for a terminal: a centred triangle where it fits, else a row to a line.

use super::{EXCEPTION_NOTE, LAYOUT_NOTE, Writer, is_exception, on_one_line, title, widest_number};
use crate::link::TriangleSetup;
use crate::words::join;
use turnwise_core::cards::{Entry, Notation};

const WIDEST_CENTRED: usize = 160;

pub struct Text<'a> {
    setup: &'a TriangleSetup,
    /// Of an entry, if the triangle is centred. Even, so that rows can be offset by half.
    width: Option<usize>,
}

impl<'a> Text<'a> {
    pub fn new(setup: &'a TriangleSetup) -> Self {
        let is_fraction = matches!(setup.show, Notation::Fractions | Notation::Reduced);
        let width = if is_fraction { 2 * widest_number(setup) + 1 } else { widest_number(setup) };
        let width = (width + 2).next_multiple_of(2);
        Self { setup, width: (width * setup.rows <= WIDEST_CENTRED).then_some(width) }
    }
}

impl Writer for Text<'_> {
    fn head(&mut self) -> String {
        format!("{}.\n{LAYOUT_NOTE}\n\n", title(self.setup))
    }

    fn row(&mut self, entries: &[Entry]) -> String {
        let written = entries
            .iter()
            .map(|entry| on_one_line(self.setup, entry) + if is_exception(entry) { "*" } else { "" });
        let n = entries.len();
        let line = match self.width {
            Some(width) => {
                " ".repeat((self.setup.rows - n) * width / 2)
                    + &join(written.map(|text| format!("{text:^width$}")), "")
            }
            None => join(written, "  "),
        };
        format!("{n:>4}  {}\n", line.trim_end())
    }

    fn foot(&mut self, any_exception: bool) -> String {
        if any_exception { format!("\n* {EXCEPTION_NOTE}\n") } else { String::new() }
    }
}
