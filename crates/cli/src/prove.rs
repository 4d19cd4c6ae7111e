//! `turnwise prove`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::{DecimalBytes, HumanBytes};
use serde_json::json;
use turnwise_checker::Limits;
use turnwise_core::solver::{Allowance, ProofRoom, Shortage};

use crate::amounts::bytes;
use crate::effort::{Effort, Interruptible, was_interrupted};
use crate::failure::{Exit, Failure};
use crate::flags::{PlayFlags, TextOrJson};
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
    /// Stop if the proof needs more memory than this, beside the table's --memory [default: no limit]
    #[arg(long, value_name = "SIZE", value_parser = bytes, allow_negative_numbers = true)]
    proof_memory: Option<usize>,
    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn run(arguments: &Arguments) -> Exit {
    let game = arguments.position.game()?;
    if !game.variant().is_standard() {
        return Err(Failure::no_proofs(game.variant()));
    }
    let out = &arguments.out;
    let output = Output::prepare(out)?;
    let solver = arguments.effort.solver();
    let mut allowance = Allowance::UNLIMITED;
    let room =
        ProofRoom { file: Limits::COMMAND_LINE.file, memory: arguments.proof_memory.unwrap_or(usize::MAX) };
    let search = solver.prove_within(&game, room, &mut allowance);
    let Some(finished) = arguments.effort.run(&solver, search) else {
        return Err(Failure::Stopped("The search was stopped, so no proof was written.".into()));
    };
    let proof = finished.map_err(|shortage| too_large(shortage, room))?;
    // If the proof goes to standard output, a summary there would corrupt it.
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

fn too_large(shortage: Shortage, room: ProofRoom) -> Failure {
    Failure::Failed(if shortage == Shortage::Memory && room.memory == usize::MAX {
        "The system has no more memory for the proof, so none was written. Give it more, or lower --memory."
            .into()
    } else if shortage == Shortage::Memory {
        let limit = HumanBytes(room.memory as u64);
        format!("The proof needs more than the {limit} that --proof-memory allows, so none was written.")
    } else {
        "The proof would pass the limit of 2 GB, so none was written.".into()
    })
}
