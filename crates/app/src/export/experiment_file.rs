//! An experiment as a file. It holds only what was searched: no bound, and nothing implied.

use turnwise_core::cases::Record;
use turnwise_core::{Player, Rules};

use super::Format;
use super::case_rows::{CaseRow, as_csv};
use crate::report::File;
use crate::say;

/// CSV, or else the results file of `turnwise cases`. A board with no winner was left open.
pub fn experiment_file(winners: &[(Rules, Option<Player>)], format: Format) -> File {
    if format == Format::Csv {
        let rows = winners.iter().map(|&(rules, winner)| CaseRow::new(rules, winner, None));
        return File { name: "experiment.csv".into(), bytes: as_csv(rows).into(), note: String::new() };
    }
    let records = winners
        .iter()
        .filter_map(|&(rules, winner)| Some(Record { rules, winner: winner?, proof_checked: false }));
    let lines: String = records.map(Record::to_line).collect();
    File { name: "experiment.jsonl".into(), bytes: lines.into(), note: say!(cases_merge_note) }
}
