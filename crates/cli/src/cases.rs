//! `turnwise cases`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use turnwise_app::export::Format;
use turnwise_app::link::Link;
use turnwise_app::page::{CasesSetup, Page};
use turnwise_core::Rules;
use turnwise_core::cases::{CaseRange, CaseTable, Evidence, SolvedCase};
use turnwise_core::engine::Engine;
use turnwise_core::sequence::{GameResult, Position, Variant};
use turnwise_core::solver::Allowance;

use crate::amounts::bytes;
use crate::cases_output::CasesOutput;
use crate::cases_proof::{Unproved, prove_one};
use crate::effort::{Effort, was_interrupted};
use crate::failure::{Exit, FAILED, Failure, UNKNOWN, tell, warn};
use crate::flags::CasesFlags;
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
    /// Give a proof up if it needs more memory than this [default: three quarters of what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes, allow_negative_numbers = true, requires = "prove")]
    proof_memory: Option<usize>,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    output: CasesOutput,
}

impl Arguments {
    fn solves(&self) -> bool {
        self.merge.is_empty() && !self.list_open && !self.output.is_a_summary()
    }

    fn effort_for_a_case(&self) -> Effort {
        Effort { time_limit: self.effort.time_limit.or(Some(USUAL_TIME_LIMIT)), ..self.effort }
    }
}

pub fn run(arguments: &Arguments) -> Exit {
    let setup = arguments.range.setup()?;
    let range = &setup.range;
    arguments.output.checked_format()?;
    refuse_what_only_the_standard_game_has(arguments, range.variant)?;
    let start = if arguments.effort.no_book { CaseTable::default() } else { CaseTable::stored() };
    let mut results = Results::open(start, range.variant, arguments.file.as_deref())?;
    let solves = arguments.solves();
    warn_of_what_is_ignored(arguments, &setup);
    let mut shortfall = Shortfall::default();
    if solves {
        shortfall = solve_all(range, arguments, &mut results)?;
    } else if !arguments.merge.is_empty() {
        results.merge(&arguments.merge)?;
    }
    let open: Vec<Rules> = range.cases().filter(|&rules| results.table.known(rules).is_none()).collect();
    let text = if arguments.list_open {
        open.iter().map(|&rules| format!("{}\n", Link::from(Page::from(rules)))).collect()
    } else {
        arguments.output.text(&results.table, range)?
    };
    io::stdout().write_all(text.as_bytes())?;
    if shortfall.has_failed_proof {
        return Ok(FAILED.into());
    }
    let is_unfinished = shortfall.was_stopped || (solves && !open.is_empty());
    Ok(if is_unfinished { UNKNOWN.into() } else { ExitCode::SUCCESS })
}

fn refuse_what_only_the_standard_game_has(arguments: &Arguments, variant: Variant) -> Result<(), Failure> {
    if arguments.output.chart && !variant.is_standard() {
        return Err(Failure::bad_input(
            "The chart is only for the standard rules. For the table, give --least.",
        ));
    }
    Ok(())
}

fn warn_of_what_is_ignored(arguments: &Arguments, setup: &CasesSetup) {
    if setup.seconds != CasesSetup::default().seconds {
        warn("seconds is ignored: it is for the page. Give --time-limit.");
    }
    if arguments.output.is_a_summary() && setup.range.n != CaseRange::default().n {
        warn("n is ignored: --least and --chart use all that is known of every n.");
    }
    if setup.strategy.is_some() {
        warn("strategy is ignored: only the page shows strategies.");
    }
    if arguments.list_open && arguments.output.format != Format::Text {
        warn("--format is ignored: --list-open prints links.");
    }
    let sets_effort = arguments.effort.time_limit.is_some() || arguments.effort.threads.is_some();
    if sets_effort && !arguments.solves() {
        warn(
            "--time-limit and --threads are ignored: --list-open, --merge, --least and --chart solve nothing.",
        );
    }
}

/// What was asked for and not done, apart from cases left open.
#[derive(Default)]
struct Shortfall {
    was_stopped: bool,
    has_failed_proof: bool,
}

fn solve_all(range: &CaseRange, arguments: &Arguments, results: &mut Results) -> Result<Shortfall, Failure> {
    let effort = arguments.effort_for_a_case();
    let mut shortfall = Shortfall::default();
    for rules in range.cases() {
        let known = results.table.known(rules);
        let lacks_a_proof = arguments.prove && known.is_some_and(|known| known.evidence == Evidence::Solved);
        if known.is_some() && !lacks_a_proof {
            continue;
        }
        if was_interrupted() {
            warn("Stopped by Ctrl-C, before every case was done.");
            shortfall.was_stopped = true;
            break;
        }
        results.ensure_writable()?;
        let engine = effort.engine(rules);
        let result = match known {
            Some(known) => Some(known.result),
            None => solve_one(rules, &effort, &*engine, results)?,
        };
        let Some(result) = result.filter(|_| arguments.prove) else { continue };
        match prove_one(rules, result, &effort, engine, arguments.proof_memory) {
            Ok(()) => results.save(SolvedCase { rules, result, proof_checked: true })?,
            Err(Unproved::Stopped) => {
                note(rules, "not proved: the search for a proof was stopped");
                shortfall.was_stopped = true;
            }
            Err(Unproved::Failed(reason)) => {
                note(rules, &format!("not proved: {reason}"));
                shortfall.has_failed_proof = true;
            }
        }
    }
    Ok(shortfall)
}

/// Solves a case and saves its result. `None` if the search was stopped.
fn solve_one(
    rules: Rules,
    effort: &Effort,
    engine: &dyn Engine,
    results: &mut Results,
) -> Result<Option<GameResult>, Failure> {
    let position = Position::opening(rules);
    let mut allowance = Allowance::UNLIMITED;
    let Some(result) = effort.run(engine, engine.result(&position, &mut allowance)).flatten() else {
        note(rules, "open");
        return Ok(None);
    };
    results.save(SolvedCase::new(rules, result))?;
    note(rules, &result.winner().map_or("a tie".into(), |winner| format!("{winner} wins")));
    Ok(Some(result))
}

fn note(rules: Rules, news: &str) {
    tell(format!("{rules}: {news}"));
}
