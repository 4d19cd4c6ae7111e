//! An experiment as a file. It holds only what was searched: no bound, and nothing implied.

use turnwise_core::cases::SolvedCase;
use turnwise_core::sequence::{GameResult, Rules};

use super::Format;
use super::case_rows::{CaseRow, as_csv};
use crate::in_words::report::File;
use crate::say;

/// Writes the results as CSV, or else as a results file of `turnwise cases`. A board with no result was left unsolved.
pub fn experiment_file(results: &[(Rules, Option<GameResult>)], format: Format) -> File {
    if format == Format::Csv {
        let rows = results.iter().map(|&(rules, result)| CaseRow::new(rules, result, None));
        return File { name: "experiment.csv".into(), bytes: as_csv(rows).into(), note: String::new() };
    }
    let records = results.iter().filter_map(|&(rules, result)| Some(SolvedCase::new(rules, result?)));
    let lines: String = records.map(SolvedCase::to_line).collect();
    File { name: "experiment.jsonl".into(), bytes: lines.into(), note: say!(cases_merge_note) }
}
