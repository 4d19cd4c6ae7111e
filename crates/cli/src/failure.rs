//! Why a command stopped, and its exit code.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use turnwise_app::link::Problem;

/// A proof was rejected, or a file could not be used.
pub const FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
/// The search was stopped before it had an answer.
pub const UNKNOWN: u8 = 3;

pub type Exit = Result<ExitCode, Failure>;

/// Gives news on standard error. Unlike `eprintln!`, it does not panic if nobody is reading.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn warn(message: impl Display) {
    tell(format!("turnwise: {message}"));
}

pub enum Failure {
    BadInput(Vec<String>),
    /// Standard output could not be written.
    Output(io::Error),
    Failed(String),
    /// The work was stopped by the time limit or Ctrl-C.
    Stopped(String),
}

impl Failure {
    pub fn bad_input(message: impl ToString) -> Self {
        Self::BadInput(vec![message.to_string()])
    }

    pub fn file(action: &str, path: &Path, error: &io::Error) -> Self {
        Self::Failed(format!("Cannot {action} {}: {error}.", path.display()))
    }

    pub fn unless_in_a_folder(path: &Path) -> Result<(), Self> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let folder_is_missing = folder.is_some_and(|folder| !folder.is_dir());
        if path.is_dir() || folder_is_missing {
            return Err(Self::bad_input(format!(
                "Cannot write {}: give a file in a folder that exists.",
                path.display()
            )));
        }
        Ok(())
    }

    /// Prints why, and gives the exit code.
    pub fn report(self) -> ExitCode {
        let (messages, code) = match self {
            // The reader has what it wanted, as with `| head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => (vec![format!("Cannot write the result: {error}.")], FAILED),
            Self::BadInput(messages) => (messages, BAD_INPUT),
            Self::Failed(message) => (vec![message], FAILED),
            Self::Stopped(message) => (vec![message], UNKNOWN),
        };
        messages.iter().for_each(warn);
        code.into()
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Vec<Problem>> for Failure {
    fn from(problems: Vec<Problem>) -> Self {
        Self::BadInput(problems.iter().map(Problem::to_string).collect())
    }
}
