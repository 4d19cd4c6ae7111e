//! `turnwise book`

use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::ProgressBar;
use turnwise_core::solver::Book;

use crate::failure::Exit;
use crate::output::Output;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(Arguments { out }: &Arguments) -> Exit {
    let output = Output::prepare(out)?;
    let progress = ProgressBar::new_spinner();
    let book = Book::generate(&|entries| progress.set_message(format!("{entries} positions")));
    progress.finish_and_clear();
    output.write(|file| write!(file, "{book}"))?;
    Ok(ExitCode::SUCCESS)
}
