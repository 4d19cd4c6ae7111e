//! The `turnwise` command.

mod failure;
mod flags;
mod solve;
mod triangle;

use std::process::ExitCode;

use clap::Parser;

/// The arithmetic sequence game and the red card games, worked out exactly.
#[derive(Parser)]
#[command(name = "turnwise", version, args_override_self = true)]
enum Command {
    /// Find out who wins a position of the arithmetic sequence game
    Solve(solve::Arguments),
    /// Print the chances of a red card game as a triangle
    Triangle(triangle::Arguments),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Triangle(arguments) => triangle::run(&arguments),
    };
    result.unwrap_or_else(failure::Failure::report)
}
