//! Reads files of results, one JSON object to a line.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use serde::de::IgnoredAny;
use turnwise_app::in_words::cases_files::{conflict, refusal};
use turnwise_core::cases::{CaseTable, SolvedCase, format_version};
use turnwise_core::sequence::Variant;

use crate::failure::{Failure, warn};

/// A wrong file could otherwise fill the screen, with a fault for each line or with one long line.
const MOST_FAULTS_LISTED: usize = 10;
const LONGEST_QUOTE: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// The file that results are saved in. It holds nothing else.
    Table,
    /// The output of `turnwise solve` jobs, which may be mixed with lines from a shell or a scheduler.
    Jobs,
}

/// What the files read so far held.
#[derive(Default)]
pub struct Tally {
    /// The lines to save.
    pub news: Vec<String>,
    /// Searches that were stopped.
    pub unknown: usize,
    /// Lines that look like results, good or bad.
    pub result_lines: usize,
    pub other_lines: usize,
}

/// Adds a file's results to the table. After a failure the table may hold some of them, so it must not be saved.
pub fn add_lines(
    table: &mut CaseTable,
    variant: Variant,
    path: &Path,
    source: Source,
    tally: &mut Tally,
) -> Result<(), Failure> {
    let text = read_text(path).map_err(|error| Failure::file("read", path, &error))?;
    let file = path.display();
    if source == Source::Jobs && text.trim().is_empty() {
        warn(format!("{file} is empty."));
    }
    let mut faults = Vec::new();
    for (line, number) in text.split(['\n', '\r']).map(str::trim).zip(1..) {
        if line.is_empty() {
            continue;
        }
        if source == Source::Jobs && !looks_like_a_result(line) {
            let quote: String = line.chars().take(LONGEST_QUOTE).collect();
            warn(format!("Line {number} of {file} is not a result, and is skipped: {quote:?}"));
            tally.other_lines += 1;
            continue;
        }
        tally.result_lines += 1;
        // GNU parallel's --tag puts the link first.
        let object = line.find('{').map_or(line, |start| &line[start..]);
        if is_cut_short(object) {
            warn(format!("Line {number} of {file} is cut short, and is skipped."));
        } else if let Err(reason) = add_line(table, variant, object, source, tally) {
            faults.push(format!("Cannot use line {number} of {file}: {reason}."));
        }
        if faults.len() == MOST_FAULTS_LISTED {
            break;
        }
    }
    if faults.is_empty() {
        return Ok(());
    }
    faults.push("Nothing was changed.".into());
    Err(Failure::BadInput(faults))
}

/// Adds one result to the table. The error is a clause, to follow a colon.
fn add_line(
    table: &mut CaseTable,
    variant: Variant,
    object: &str,
    source: Source,
    tally: &mut Tally,
) -> Result<(), String> {
    // Variants can share a table's file, but a command merges the results of only one.
    let is_wanted = |other| match source {
        Source::Table => format_version(other) == format_version(variant),
        Source::Jobs => other == variant,
    };
    let Some(record) = SolvedCase::parse(object, is_wanted).map_err(|error| refusal(error, variant))? else {
        tally.unknown += 1;
        return Ok(());
    };
    if table.add(record).map_err(conflict)? {
        tally.news.push(record.to_line());
    }
    Ok(())
}

/// Whether a line seems meant as a result. The test is loose, so that a damaged result, or one in another format, is
/// refused and not skipped.
fn looks_like_a_result(line: &str) -> bool {
    line.starts_with('{')
        || ["{\"", "\":", "winner", " wins", " a tie"].iter().any(|sign| line.contains(sign))
}

fn is_cut_short(object: &str) -> bool {
    object.starts_with('{') && serde_json::from_str::<IgnoredAny>(object).is_err_and(|error| error.is_eof())
}

fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if path == Path::new("-") {
        io::stdin().read_to_end(&mut bytes)?;
    } else {
        bytes = fs::read(path)?;
    }
    // Decoding obeys a byte order mark, such as PowerShell's `>` writes. Files that were joined have more of them.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace('\u{feff}', "").replace("\r\n", "\n"))
}
