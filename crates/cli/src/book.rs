//! `turnwise book`

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::ProgressBar;
use turnwise_core::internal::solver::Book;

use crate::failure::{Exit, Failure};

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn run(Arguments { out }: &Arguments) -> Exit {
    Failure::unless_writable(out)?;
    let progress = ProgressBar::new_spinner();
    let book = Book::generate(&|entries| progress.set_message(format!("{entries} positions")));
    progress.finish_and_clear();
    fs::write(out, book.to_string()).map_err(|error| Failure::file("write", out, &error))?;
    Ok(ExitCode::SUCCESS)
}
