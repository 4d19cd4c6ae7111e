//! The `turnwise` command.

mod amounts;
mod book;
mod cases;
mod cases_output;
mod cases_proof;
mod check;
mod cost;
mod effort;
mod failure;
mod figure;
mod findings;
mod flags;
mod link_argument;
mod mark;
mod memory;
mod output;
mod plural;
mod prove;
mod result_lines;
mod results;
mod solve;
mod triangle;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use turnwise_app::link::is_dash;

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
    /// Draw a position as SVG or TikZ
    Figure(figure::Arguments),
    /// Print the chances of a red card game as a triangle
    Triangle(triangle::Arguments),
    /// Mark the hand-ins of an assignment
    Mark(mark::Arguments),
    /// Work out the opening book afresh, which takes some minutes
    Book(book::Arguments),
}

fn main() -> ExitCode {
    let result = match Command::parse_from(std::env::args_os().map(with_plain_dashes)) {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Prove(arguments) => prove::run(&arguments),
        Command::Mark(arguments) => mark::run(&arguments),
        Command::Book(arguments) => book::run(&arguments),
        Command::Cases(arguments) => cases::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Figure(arguments) => figure::run(&arguments),
        Command::Triangle(arguments) => triangle::run(&arguments),
    };
    result.unwrap_or_else(failure::Failure::report)
}

/// Editors turn `--k` into `—k`, and `--no-book` into `–no‑book`. Anything that is not a flag stays as it is.
fn with_plain_dashes(argument: OsString) -> OsString {
    let Some(text) = argument.to_str() else { return argument };
    let may_be_a_changed_flag = text.starts_with(is_dash) && !text.is_ascii();
    if !may_be_a_changed_flag {
        return argument;
    }
    let (flag, value) = text.split_at(text.find('=').unwrap_or(text.len()));
    let name = flag.trim_start_matches(is_dash).replace(is_dash, "-");
    let program = Command::command();
    let mut flags = program.get_subcommands().flat_map(clap::Command::get_arguments);
    if flags.any(|flag| flag.get_long() == Some(&name)) {
        format!("--{name}{value}").into()
    } else {
        argument
    }
}
