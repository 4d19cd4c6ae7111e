//! Plain text for a terminal: a centred triangle where it fits, else a row to a line.

use super::{Writer, title};
use crate::cards::{Entry, Notation, digits_in_row};
use crate::link::TriangleSetup;
use crate::words::join;

const WIDEST_CENTRED: usize = 160;

pub struct Text<'a> {
    setup: &'a TriangleSetup,
    /// Of an entry, if the triangle is centred. Even, so that rows can be offset by half.
    width: Option<usize>,
    any_exception: bool,
}

impl<'a> Text<'a> {
    pub fn new(setup: &'a TriangleSetup) -> Self {
        let digits = digits_in_row(setup.rows);
        let width = match setup.show {
            Notation::Numerators => digits,
            Notation::Decimals => 2 + usize::from(Notation::PLACES),
            _ => 2 * digits + 1,
        };
        let width = (width + 2).next_multiple_of(2);
        Self { setup, width: (width * setup.rows <= WIDEST_CENTRED).then_some(width), any_exception: false }
    }
}

impl Writer for Text<'_> {
    fn head(&mut self) -> String {
        format!(
            "{}.\nRow n is a deck of n cards; its entries have m = 1 to n red cards.\n\n",
            title(self.setup)
        )
    }

    fn row(&mut self, entries: &[Entry]) -> String {
        let is_exception = |entry: &Entry| entry.pascal_like == Some(false);
        self.any_exception |= entries.iter().any(is_exception);
        let written = entries.iter().map(|entry| {
            let (top, bottom) = self.setup.show.write(&entry.chance);
            join([Some(top), bottom].into_iter().flatten(), "/") + if is_exception(entry) { "*" } else { "" }
        });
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

    fn foot(&mut self) -> String {
        if self.any_exception { "\n* Its top is not the sum of the two tops above it.\n" } else { "" }
            .to_owned()
    }
}
