//! An entry to a line. A spreadsheet would take 6/15, or a list like 1-2, for a date, and some split on
//! semicolons, so none of those appear. One that writes decimal commas does not read 0.457 as a number, so
//! the last column repeats the decimal as 457E-3, which has no separator.
//!
//! The file is the same in every language: programs read it, and a spreadsheet may not guess its encoding.

use csv::{Terminator, WriterBuilder};
use turnwise_core::cards::SignedEntry;

use super::writer::{Writer, sign};
use crate::catalogue::sentences;
use crate::page::TriangleSetup;
use crate::say;

const COLUMNS: [&str; 9] =
    ["n", "m", "count", "total", "decimal", "pascal_like", "draw_possible", "note", "scientific"];
const PLACES: u8 = 12;
/// From this row on, totals have more than the 15 digits that a spreadsheet keeps.
const FIRST_LONG_ROW: usize = 54;

/// What the page says before the file is opened in a spreadsheet. The file's notes say the same.
pub fn import_advice(rows: usize) -> String {
    let mut advice = vec![say!(export_comma_advice)];
    if rows >= FIRST_LONG_ROW {
        advice.push(say!(export_long_advice, row = FIRST_LONG_ROW));
    }
    sentences(advice)
}

pub struct Csv<'a>(pub &'a TriangleSetup);

impl Csv<'_> {
    fn record(&self, entry: &SignedEntry) -> [String; COLUMNS.len()] {
        let decimal = entry.chance.decimal(PLACES);
        let scientific = scientific(&decimal);
        let signed = |size: String| format!("{}{size}", sign(entry));
        [
            entry.n.to_string(),
            entry.m.to_string(),
            signed(entry.chance.count().to_string()),
            entry.chance.total().to_string(),
            signed(decimal),
            entry.pascal_like.map(|is_like| is_like.to_string()).unwrap_or_default(),
            entry.draw_possible.to_string(),
            self.note(entry),
            signed(scientific),
        ]
    }

    /// CSV has no place for a caption, so the first three entries carry it.
    fn note(&self, entry: &SignedEntry) -> String {
        let TriangleSetup { rules, ending, rows, .. } = self.0;
        match (entry.n, entry.m) {
            (1, 1) => {
                let minus = self
                    .0
                    .subtracted()
                    .map(|other| format!(", minus the chance that {} ({})", other.ending, other.rules));
                format!("Chance that {ending} ({rules}){}", minus.unwrap_or_default()).replace(';', " /")
            }
            (2, 1) if *rows >= FIRST_LONG_ROW => format!(
                "From row {FIRST_LONG_ROW}, counts have over 15 digits, and a spreadsheet rounds them. To keep \
                 every digit, import the file (in Excel: Data, From Text/CSV) and set the count and total \
                 columns to Text."
            ),
            (2, 2) => {
                "If your spreadsheet writes decimals with a comma, use the scientific column: it holds the \
                       same number as the decimal column."
                    .to_owned()
            }
            _ => String::new(),
        }
    }
}

impl Writer for Csv<'_> {
    fn head(&self) -> String {
        lines([COLUMNS.map(String::from)])
    }

    fn row(&self, entries: &[SignedEntry]) -> String {
        lines(entries.iter().map(|entry| self.record(entry)))
    }

    fn foot(&self, _: bool) -> String {
        String::new()
    }
}

fn lines(records: impl IntoIterator<Item = [String; COLUMNS.len()]>) -> String {
    // The writer quotes any field that holds the comment character. Making that a space quotes every note, which then
    // stays whole in a spreadsheet that also splits at spaces.
    let mut writer =
        WriterBuilder::new().terminator(Terminator::CRLF).comment(Some(b' ')).from_writer(Vec::new());
    for record in records {
        writer.write_record(record).expect("the records have one length");
    }
    let bytes = writer.into_inner().expect("memory takes every write");
    String::from_utf8(bytes).expect("the fields are text")
}

/// "0.250000000000" as "250000000000E-12".
fn scientific(decimal: &str) -> String {
    match decimal.replace('.', "").trim_start_matches('0') {
        "" => "0".to_owned(),
        digits => format!("{digits}E-{PLACES}"),
    }
}
