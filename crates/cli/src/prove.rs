//! `turnwise prove`

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::DecimalBytes;
use serde_json::json;
use turnwise_checker::Limits;
use turnwise_core::internal::solver::{Allowance, Proof};
use turnwise_core::internal::words::count;

use crate::effort::Effort;
use crate::failure::{Exit, Failure};
use crate::flags::{PlayFlags, TextOrJson};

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
    let (game, out) = (arguments.position.setup()?.shown(), &arguments.out);
    Failure::unless_writable(out)?;
    let (solver, mut allowance) = (arguments.effort.solver(), Allowance::UNLIMITED);
    let proof =
        match arguments.effort.run(&solver, solver.prove(&game, Limits::COMMAND_LINE.file, &mut allowance)) {
            Some(Some(proof)) => proof,
            Some(None) => {
                return Err(Failure::Failed(
                    "The proof would pass the limit of 2 GB, so none was written.".into(),
                ));
            }
            None => return Err(Failure::Stopped("The search was stopped, so no proof was written.".into())),
        };
    let bytes = save(&proof, out).map_err(|error| Failure::file("write", out, &error))?;
    let text = match arguments.format {
        TextOrJson::Json => {
            json!({"winner": proof.winner, "positions": proof.positions(), "bytes": bytes}).to_string()
        }
        TextOrJson::Text => {
            let positions = count(proof.positions(), "position");
            format!("{} wins. Wrote {}: {positions}, {}.", proof.winner, out.display(), DecimalBytes(bytes))
        }
    };
    writeln!(io::stdout(), "{text}")?;
    Ok(ExitCode::SUCCESS)
}

fn save(proof: &Proof, path: &Path) -> io::Result<u64> {
    let mut file = BufWriter::new(File::create(path)?);
    proof.write(&mut file)?;
    file.flush()?;
    Ok(fs::metadata(path)?.len())
}
