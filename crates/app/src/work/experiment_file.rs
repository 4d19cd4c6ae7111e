//! An experiment as a file. It holds only what was searched: no bound, and nothing implied.

use crate::export::Format;
use crate::link::Keyword;
use crate::report::File;
use serde::Serialize;
use turnwise_core::cases::Record;
use turnwise_core::{Board, Player, Rules};

#[derive(Serialize)]
struct Row {
    n: usize,
    k: usize,
    board: Board,
    first: Player,
    winner: &'static str,
}

/// CSV, or else the results file of `turnwise cases`. A board with no winner was left open.
pub fn experiment_file(winners: &[(Rules, Option<Player>)], format: Format) -> Result<File, csv::Error> {
    if format == Format::Csv {
        return Ok(File { name: "experiment.csv".into(), bytes: as_csv(winners)?, note: String::new() });
    }
    let solved = winners.iter().filter_map(|&(rules, winner)| Some((rules, winner?)));
    let lines: String =
        solved.map(|(rules, winner)| Record { rules, winner, proof_checked: false }.to_line()).collect();
    Ok(File {
        name: "experiment.jsonl".into(),
        bytes: lines.into(),
        note: "Add it to a table with turnwise cases --merge.".into(),
    })
}

fn as_csv(winners: &[(Rules, Option<Player>)]) -> Result<Vec<u8>, csv::Error> {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for &(rules, winner) in winners {
        writer.serialize(Row {
            n: rules.n(),
            k: rules.k(),
            board: rules.board(),
            first: rules.first(),
            winner: winner.map_or("unknown", Keyword::word),
        })?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}
