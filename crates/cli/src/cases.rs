//! `turnwise cases`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use turnwise_checker::{Limits, check};
use turnwise_core::internal::cases::{CaseRange, How, Record, Table, export_cases};
use turnwise_core::internal::export::Format;
use turnwise_core::internal::link::{Link, Page};
use turnwise_core::internal::solver::Allowance;
use turnwise_core::{Game, Rules};

use crate::effort::{Effort, was_interrupted};
use crate::failure::{Exit, Failure, UNKNOWN};
use crate::flags::{CasesFlags, format};
use crate::results::Results;

/// Some cases would never end, so there is always a limit.
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(mut_arg("time_limit", |flag| flag.help("Leave a case open after this long [default: 10]")))]
pub struct Arguments {
    #[command(flatten)]
    range: CasesFlags,
    /// Save each result in this file as it comes, and go on from those in it
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Solve nothing; print a link to each open case, one a line
    #[arg(long, conflicts_with = "prove")]
    list_open: bool,
    /// Solve nothing; add the JSON lines of `turnwise solve` from these files, or from - for standard input
    #[arg(long, value_name = "RESULTS", num_args = 1.., requires = "file", conflicts_with = "prove")]
    merge: Vec<PathBuf>,
    /// Also prove each solved case, and check the proof
    #[arg(long)]
    prove: bool,
    #[command(flatten)]
    effort: Effort,
    /// text, json, csv, markdown or latex
    #[arg(long, default_value = "text", value_parser = format)]
    format: Format,
}

pub fn run(arguments: &Arguments) -> Exit {
    let range = arguments.range.setup()?.range;
    if matches!(arguments.format, Format::Svg | Format::Png) {
        return Err(Failure::bad_input("The table of cases can be text, json, csv, markdown or latex."));
    }
    let start = if arguments.effort.no_book { Table::default() } else { Table::stored() };
    let mut results = Results::open(start, arguments.file.as_deref())?;
    let solves = arguments.merge.is_empty() && !arguments.list_open;
    if solves {
        solve_all(&range, arguments, &mut results)?;
    } else if !arguments.merge.is_empty() {
        results.merge(&arguments.merge)?;
    }
    let open: Vec<Rules> = range.cases().filter(|&rules| results.table.known(rules).is_none()).collect();
    let text = match arguments.list_open {
        true => open.iter().map(|&rules| format!("{}\n", Link::from(Page::from(rules)))).collect(),
        false => export_cases(&results.table, &range, arguments.format).unwrap_or_default(),
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(if solves && !open.is_empty() { UNKNOWN.into() } else { ExitCode::SUCCESS })
}

fn solve_all(range: &CaseRange, arguments: &Arguments, results: &mut Results) -> Result<(), Failure> {
    let effort =
        Effort { time_limit: arguments.effort.time_limit.or(Some(USUAL_TIME_LIMIT)), ..arguments.effort };
    for rules in range.cases().take_while(|_| !was_interrupted()) {
        let how = results.table.known(rules).map(|known| known.how);
        if how.is_some() && !(arguments.prove && how == Some(How::Solved)) {
            continue;
        }
        let (solver, game, mut allowance) = (effort.solver(), Game::new(rules), Allowance::UNLIMITED);
        if how.is_none() {
            let Some(winner) = effort.run(&solver, solver.winner(&(&game).into(), &mut allowance)).flatten()
            else {
                note(rules, "open");
                continue;
            };
            results.save(Record { rules, winner, proof_checked: false })?;
            note(rules, &format!("{winner} wins"));
        }
        let most_bytes = Limits::COMMAND_LINE.file;
        if let Some(proof) = arguments
            .prove
            .then(|| effort.run(&solver, solver.prove(&game, most_bytes, &mut allowance)))
            .flatten()
            .flatten()
        {
            let mut file = Vec::new();
            proof.write(&mut file)?;
            match check(&file[..], Limits::COMMAND_LINE) {
                Ok(_) => results.save(Record { rules, winner: proof.winner, proof_checked: true })?,
                Err(rejection) => note(rules, &format!("its proof was not accepted: {rejection}")),
            }
        }
    }
    Ok(())
}

fn note(rules: Rules, news: &str) {
    let _ = writeln!(io::stderr(), "{rules}: {news}");
}
