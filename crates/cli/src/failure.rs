//! Why a command stopped, and its exit code.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use turnwise_app::link::Problem;

pub const FAILED: u8 = 1;
pub const BAD_INPUT: u8 = 2;
pub const UNKNOWN: u8 = 3;

pub type Exit = Result<ExitCode, Failure>;

pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "turnwise: {message}");
}

pub enum Failure {
    BadInput(Vec<String>),
    Output(io::Error),
    Failed(String),
    /// By the time limit or Ctrl-C.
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
        if path.is_dir()
            || path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir())
        {
            return Err(Self::bad_input(format!(
                "Cannot write {}: give a file in a folder that exists.",
                path.display()
            )));
        }
        Ok(())
    }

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
