//! `turnwise figure`

use std::io::{self, Write};
use std::process::ExitCode;

use turnwise_app::export::{Format, position_figure};

use crate::failure::Exit;
use crate::flags::PlayFlags;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PlayFlags,
    /// The kind of picture; only the page makes a PNG
    #[arg(long, default_value = "svg", ignore_case = true)]
    format: Picture,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Picture {
    Svg,
    Tikz,
}

pub fn run(arguments: &Arguments) -> Exit {
    let game = arguments.position.game()?;
    let format = match arguments.format {
        Picture::Svg => Format::Svg,
        Picture::Tikz => Format::Tikz,
    };
    io::stdout().write_all(position_figure(&game, format).expect("both are pictures").as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
