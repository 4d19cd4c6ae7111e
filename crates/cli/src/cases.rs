//! `turnwise cases`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Duration;

use turnwise_app::export::Format;
use turnwise_app::link::Link;
use turnwise_app::page::{CasesSetup, Keyword, Page};
use turnwise_checker::{Limits, check};
use turnwise_core::cases::{CaseRange, CaseTable, Evidence, SolvedCase};
use turnwise_core::engine::{Engine, engine_for};
use turnwise_core::sequence::{GameResult, Position, Variant};
use turnwise_core::solver::{Allowance, Solver};
use turnwise_core::{Game, Player, Rules};

use crate::cases_output::CasesOutput;
use crate::effort::{Effort, Interruptible, was_interrupted};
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
    if variant.is_standard() {
        return Ok(());
    }
    if arguments.prove {
        return Err(Failure::no_proofs(variant));
    }
    if arguments.output.chart {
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
    effort.warn_of_unused_threads(range.variant);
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
        let solver = Rc::new(effort.solver());
        let result = match known {
            Some(known) => Some(known.result),
            None => solve_one(rules, &effort, &*engine_for(rules, &solver, effort.memory), results)?,
        };
        let Some(result @ GameResult::Wins(winner)) = result.filter(|_| arguments.prove) else { continue };
        match prove_one(rules, winner, &effort, &solver) {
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

enum Unproved {
    Stopped,
    Failed(String),
}

fn prove_one(rules: Rules, winner: Player, effort: &Effort, solver: &Solver) -> Result<(), Unproved> {
    let game = Game::new(rules);
    let mut allowance = Allowance::UNLIMITED;
    let search = solver.prove(&game, Limits::COMMAND_LINE.file, &mut allowance);
    let proof = effort.run(solver, search).ok_or(Unproved::Stopped)?;
    let proof = proof.ok_or_else(|| Unproved::Failed("the proof would pass the limit of 2 GB".into()))?;
    let mut file = Vec::new();
    let written = proof.write(&mut Interruptible(&mut file)).map_err(|error| error.to_string());
    let confirmed = written.and_then(|()| confirm(&file, rules, winner));
    confirmed.map_err(|reason| if was_interrupted() { Unproved::Stopped } else { Unproved::Failed(reason) })
}

/// The checker must accept the file, and what it proves must be this very result.
fn confirm(file: &[u8], rules: Rules, winner: Player) -> Result<(), String> {
    let claim = check(Interruptible(file), Limits::COMMAND_LINE)
        .map_err(|rejection| format!("its proof was rejected {rejection}"))?;
    let n = rules.n().to_string();
    let k = rules.k().to_string();
    let wanted = [&n, &k, rules.board().word(), rules.first().word(), "-", winner.word()];
    if claim.fields().map(|(_, value)| value).eq(wanted) {
        Ok(())
    } else {
        Err(format!("the table says that {winner} wins, but the proof shows that {claim}"))
    }
}

fn note(rules: Rules, news: &str) {
    tell(format!("{rules}: {news}"));
}

#[cfg(test)]
mod tests {
    use turnwise_core::Board;

    use super::*;

    #[test]
    fn a_proof_counts_only_for_its_own_claim() {
        let proof = b"turnwise-proof 1\nn=4 k=3 board=line first=creator moves=- winner=breaker\nP\x01\x02C";
        let line = |n| Rules::new(n, 3, Board::Line, Player::Creator).unwrap();
        assert_eq!(confirm(proof, line(4), Player::Breaker), Ok(()));
        assert!(
            confirm(proof, line(5), Player::Breaker).unwrap_err().contains("shows that Breaker wins n=4")
        );
        assert!(confirm(proof, line(4), Player::Creator).unwrap_err().contains("says that Creator wins"));
        assert!(confirm(&proof[..75], line(4), Player::Breaker).unwrap_err().contains("rejected at byte 75"));
    }
}
