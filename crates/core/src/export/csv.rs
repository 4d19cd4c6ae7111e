//! An entry to a line. A spreadsheet would take 6/15, or a list like 1-2, for a date, and some split on
//! semicolons, so none of those appear.

use super::Writer;
use crate::cards::Entry;
use crate::link::TriangleSetup;

const PLACES: u8 = 12;
/// From this row, totals have more than the 15 digits that a spreadsheet keeps.
const FIRST_LONG_ROW: usize = 54;

pub fn import_advice(rows: usize) -> Option<String> {
    (rows >= FIRST_LONG_ROW).then(|| {
        format!(
            "From row {FIRST_LONG_ROW}, counts have over 15 digits, and a spreadsheet rounds them. To keep \
             every digit, import the file (in Excel: Data, From Text/CSV) and set the count and total \
             columns to Text."
        )
    })
}

pub struct Csv<'a>(pub &'a TriangleSetup);

impl Writer for Csv<'_> {
    fn head(&mut self) -> String {
        "n,m,count,total,decimal,pascal_like,draw_possible,note\r\n".to_owned()
    }

    fn row(&mut self, entries: &[Entry]) -> String {
        let line = |Entry { n, m, chance, pascal_like, draw_possible }: &Entry| {
            let note = match (n, m) {
                (1, 1) => {
                    Some(format!("Chance that {} ({})", self.0.ending, self.0.rules).replace(';', " /"))
                }
                (2, 1) => import_advice(self.0.rows),
                _ => None,
            };
            let (pascal_like, note) =
                (pascal_like.map(|like| like.to_string()), note.map(|note| format!("\"{note}\"")));
            let [pascal_like, note] = [pascal_like, note].map(Option::unwrap_or_default);
            format!(
                "{n},{m},{},{},{},{pascal_like},{draw_possible},{note}\r\n",
                chance.count(),
                chance.total(),
                chance.decimal(PLACES)
            )
        };
        entries.iter().map(line).collect()
    }

    fn foot(&mut self, _: bool) -> String {
        String::new()
    }
}
