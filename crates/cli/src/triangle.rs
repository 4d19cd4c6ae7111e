//! `turnwise triangle`

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use turnwise_app::export::{Destination, Format, export, shows_remainders};
use turnwise_app::page::TriangleSetup;

use crate::failure::{Exit, Failure, warn};
use crate::flags::{TriangleFlags, as_fragment, format};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    game: TriangleFlags,
    /// text, json, csv, markdown, latex, svg, or png for the gasket
    #[arg(long, default_value = "text", value_parser = format)]
    format: Format,
    /// With latex: leave out the preamble, for \input
    #[arg(long)]
    fragment: bool,
}

pub fn run(Arguments { game, format, fragment }: &Arguments) -> Exit {
    let setup = game.setup()?;
    let format = &as_fragment(*format, *fragment)?;
    let mut output = io::stdout().lock();
    if *format == Format::Png && output.is_terminal() {
        return Err(Failure::bad_input(
            "A picture cannot go to a terminal. Add > gasket.png to the command.",
        ));
    }
    let has_own_modulus = setup.modulus != TriangleSetup::default().modulus;
    if has_own_modulus && !shows_remainders(&setup, *format) {
        warn("mod is ignored: remainders are shown only by --show gasket, as text or png.");
    }
    for piece in export(&setup, *format, Destination::Stream).map_err(Failure::bad_input)? {
        output.write_all(&piece.map_err(io::Error::other)?)?;
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}
