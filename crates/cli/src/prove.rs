//! `turnwise prove`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::DecimalBytes;
use serde_json::json;
use turnwise_checker::Limits;
use turnwise_core::solver::Allowance;

use crate::effort::{Effort, Interruptible, was_interrupted};
use crate::failure::{Exit, Failure};
use crate::flags::{AnyGame, PlayFlags, TextOrJson};
use crate::output::Output;
use crate::plural::counted;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PlayFlags,
    /// The proof file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    effort: Effort,
    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn run(arguments: &Arguments) -> Exit {
    let game = match arguments.position.game()? {
        AnyGame::Standard(game) => game,
        AnyGame::Variant(game) => return Err(Failure::no_proofs(game.variant())),
    };
    let out = &arguments.out;
    let output = Output::prepare(out)?;
    let solver = arguments.effort.solver();
    let mut allowance = Allowance::UNLIMITED;
    let search = solver.prove(&game, Limits::COMMAND_LINE.file, &mut allowance);
    let Some(finished) = arguments.effort.run(&solver, search) else {
        return Err(Failure::Stopped("The search was stopped, so no proof was written.".into()));
    };
    let Some(proof) = finished else {
        return Err(Failure::Failed("The proof would pass the limit of 2 GB, so none was written.".into()));
    };
    // A word after the proof would spoil it.
    let mut summary: Box<dyn Write> =
        if output.is_standard_output() { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    let bytes = match output.write(|file| proof.write(&mut Interruptible(file))) {
        Err(_) if was_interrupted() => {
            return Err(Failure::Stopped("Stopped by Ctrl-C, before the proof was written.".into()));
        }
        written => written?,
    };
    let text = match arguments.format {
        TextOrJson::Json => {
            json!({"winner": proof.winner, "positions": proof.positions(), "bytes": bytes}).to_string()
        }
        TextOrJson::Text => {
            let positions = counted(proof.positions(), "position", "positions");
            format!("{} wins. Wrote {}: {positions}, {}.", proof.winner, out.display(), DecimalBytes(bytes))
        }
    };
    writeln!(summary, "{text}")?;
    Ok(ExitCode::SUCCESS)
}
