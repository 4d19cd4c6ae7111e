//! `turnwise triangle`

use std::io::{self, Write};
use std::process::ExitCode;

use turnwise_core::internal::export::{Format, export};

use crate::failure::{Exit, Failure};
use crate::flags::{TextOrJson, TriangleFlags};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: TriangleFlags,
    /// How to print it
    #[arg(long, default_value = "text", ignore_case = true)]
    format: TextOrJson,
}

pub fn run(arguments: &Arguments) -> Exit {
    let setup = arguments.game.setup()?;
    let format = match arguments.format {
        TextOrJson::Text => Format::Text,
        TextOrJson::Json => Format::Json,
    };
    let mut output = io::stdout().lock();
    for piece in export(&setup, format).map_err(Failure::bad_input)? {
        output.write_all(piece.as_bytes())?;
    }
    Ok(ExitCode::SUCCESS)
}
