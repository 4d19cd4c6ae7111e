//! An entry to a line. A spreadsheet would take 6/15, or a list like 1-2, for a date, and some split on
//! semicolons, so none of those appear. One that writes decimal commas does not read 0.457 as a number, so
//! the last column repeats the decimal as 457E-3, which has no separator.

use super::Writer;
use crate::link::TriangleSetup;
use crate::words::join;
use turnwise_core::cards::Entry;

const PLACES: u8 = 12;
/// From this row, totals have more than the 15 digits that a spreadsheet keeps.
const FIRST_LONG_ROW: usize = 54;

const COMMA_ADVICE: &str = "If your spreadsheet writes decimals with a comma, use the scientific column: it \
    holds the same number as the decimal column.";

/// What to know before opening the file in a spreadsheet.
pub fn import_advice(rows: usize) -> String {
    join([Some(COMMA_ADVICE.to_owned()), long_count_advice(rows)].into_iter().flatten(), " ")
}

fn long_count_advice(rows: usize) -> Option<String> {
    (rows >= FIRST_LONG_ROW).then(|| {
        format!(
            "From row {FIRST_LONG_ROW}, counts have over 15 digits, and a spreadsheet rounds them. To keep \
             every digit, import the file (in Excel: Data, From Text/CSV) and set the count and total \
             columns to Text."
        )
    })
}

/// "0.250000000000" as "250000000000E-12".
fn scientific(decimal: &str) -> String {
    match decimal.replace('.', "").trim_start_matches('0') {
        "" => "0".to_owned(),
        digits => format!("{digits}E-{PLACES}"),
    }
}

pub struct Csv<'a>(pub &'a TriangleSetup);

impl Writer for Csv<'_> {
    fn head(&mut self) -> String {
        "n,m,count,total,decimal,pascal_like,draw_possible,note,scientific\r\n".to_owned()
    }

    fn row(&mut self, entries: &[Entry]) -> String {
        let line = |Entry { n, m, chance, pascal_like, draw_possible, .. }: &Entry| {
            let note = match (n, m) {
                (1, 1) => {
                    Some(format!("Chance that {} ({})", self.0.ending, self.0.rules).replace(';', " /"))
                }
                (2, 1) => long_count_advice(self.0.rows),
                (2, 2) => Some(COMMA_ADVICE.to_owned()),
                _ => None,
            };
            let (pascal_like, note) =
                (pascal_like.map(|like| like.to_string()), note.map(|note| format!("\"{note}\"")));
            let [pascal_like, note] = [pascal_like, note].map(Option::unwrap_or_default);
            let decimal = chance.decimal(PLACES);
            format!(
                "{n},{m},{},{},{decimal},{pascal_like},{draw_possible},{note},{}\r\n",
                chance.count(),
                chance.total(),
                scientific(&decimal)
            )
        };
        entries.iter().map(line).collect()
    }

    fn foot(&mut self, _: bool) -> String {
        String::new()
    }
}
