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
use crate::memory::memory_for_a_proof;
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
    /// Stop if the proof needs more memory than this, beside the table's --memory [default: three quarters of what is
    /// free]
    #[arg(long, value_name = "SIZE", value_parser = bytes, allow_negative_numbers = true)]
    proof_memory: Option<usize>,
    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn run(arguments: &Arguments) -> Exit {
    let game = arguments.position.game()?;
    let out = &arguments.out;
    let output = Output::prepare(out)?;
    let engine = arguments.effort.engine(game.rules());
    let room = proof_room(&arguments.effort, arguments.proof_memory);
    let Some(finished) =
        arguments.effort.run(&*engine, engine.prove(&game, room, &mut { Allowance::UNLIMITED }))
    else {
        return Err(Failure::Stopped("The search was stopped, so no proof was written.".into()));
    };
    let proof = finished.map_err(|shortage| {
        Failure::Failed(format!("No proof was written: {}.", too_large(shortage, room)))
    })?;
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
            json!({"winner": proof.result, "positions": proof.positions(), "bytes": bytes}).to_string()
        }
        TextOrJson::Text => {
            let positions = counted(proof.positions(), "position", "positions");
            let result =
                proof.result.winner().map_or("It is a tie".into(), |winner| format!("{winner} wins"));
            format!("{result}. Wrote {}: {positions}, {}.", out.display(), DecimalBytes(bytes))
        }
    };
    writeln!(summary, "{text}")?;
    Ok(ExitCode::SUCCESS)
}

pub fn proof_room(effort: &Effort, memory: Option<usize>) -> ProofRoom {
    let memory = memory.unwrap_or_else(|| memory_for_a_proof(effort.table_memory()));
    ProofRoom { file: Limits::COMMAND_LINE.file, memory }
}

/// Why a proof was given up.
pub fn too_large(shortage: Shortage, room: ProofRoom) -> String {
    if shortage == Shortage::Memory {
        let limit = HumanBytes(room.memory as u64);
        format!(
            "it needs more than the {limit} of memory that it may have. Free some, lower --memory, or raise --proof-memory"
        )
    } else {
        "it would pass the limit of 2 GB".into()
    }
}
