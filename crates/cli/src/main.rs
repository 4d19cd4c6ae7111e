//! The `turnwise` command.

mod amounts;
mod book;
mod cases;
mod check;
mod effort;
mod failure;
mod flags;
mod prove;
mod results;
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
    /// Write a proof of who wins a position
    Prove(prove::Arguments),
    /// Check a proof file, with code that shares nothing with the solver
    Check(check::Arguments),
    /// Work out the table of who wins each empty board
    Cases(cases::Arguments),
    /// Print the chances of a red card game as a triangle
    Triangle(triangle::Arguments),
    /// Work out the opening book afresh, which takes some minutes
    Book(book::Arguments),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Prove(arguments) => prove::run(&arguments),
        Command::Book(arguments) => book::run(&arguments),
        Command::Cases(arguments) => cases::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Triangle(arguments) => triangle::run(&arguments),
    };
    result.unwrap_or_else(failure::Failure::report)
}
