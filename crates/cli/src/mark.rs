//! `turnwise mark`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use turnwise_app::assignment::{Assignment, SearchBudget, work_out};
use turnwise_app::marking::{
    Inbox, MOST_BYTES, MOST_MEGABYTES, MarkSheet, ReceivedCode, assignment_in, find_hand_ins, student_name,
};
use turnwise_app::say;
use turnwise_core::solver::{BOOK_TEXT, Book};
use turnwise_core::task::Task;

use crate::failure::{Exit, FAILED, Failure, tell, warn};
use crate::link_argument;
use crate::plural::counted;

#[derive(Clone, Copy, clap::ValueEnum)]
enum CsvOrJson {
    Csv,
    Json,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The assignment's link, whole or from its "?"
    link: String,
    /// Files that hold hand-ins: text, mail, HTML or CSV; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How to print the marks
    #[arg(long, default_value = "csv", ignore_case = true)]
    format: CsvOrJson,
}

pub fn run(Arguments { link, files, format }: &Arguments) -> Exit {
    let (_, assignment) = assignment_in(&link_argument::read(link)?).map_err(Failure::bad_input)?;
    let mut found = Vec::new();
    let mut has_read_all = true;
    for path in files {
        match hand_ins_in(path) {
            Ok(hand_ins) => found.extend(hand_ins),
            Err(reason) => {
                warn(reason);
                has_read_all = false;
            }
        }
    }
    if found.is_empty() {
        return Err(Failure::Failed("There is nothing to mark.".into()));
    }
    let mut inbox = Inbox::default();
    inbox.add(&found).map_err(Failure::bad_input)?;
    let sheet = mark(&assignment, &inbox)?;
    let text = match format {
        CsvOrJson::Csv => sheet.csv(),
        CsvOrJson::Json => sheet.json(),
    };
    io::stdout().write_all(text.as_bytes())?;
    tell_notes(&sheet);
    Ok(if has_read_all { ExitCode::SUCCESS } else { FAILED.into() })
}

fn hand_ins_in(path: &Path) -> Result<Vec<ReceivedCode>, String> {
    let name = if is_standard_input(path) { "standard input".into() } else { path.display().to_string() };
    let bytes = read_to_limit(path).map_err(|error| format!("Cannot read {name}: {error}."))?;
    if bytes.len() > MOST_BYTES {
        return Err(format!("Cannot read {name}: a file can have up to {MOST_MEGABYTES} MB."));
    }
    let found = find_hand_ins(&name, &bytes).map_err(|refusal| refusal.in_words(&name))?;
    if found.is_empty() {
        warn(say!(marks_none_in_files, files = name));
    }
    Ok(found)
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads up to one byte past the limit, so that the caller can tell that a file is too large.
fn read_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let reader: Box<dyn Read> =
        if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    reader.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn mark(assignment: &Assignment, inbox: &Inbox) -> Result<MarkSheet, Failure> {
    let book = Rc::new(Book::parse(BOOK_TEXT).unwrap_or_default());
    let key = |question| Task::new(work_out(question, SearchBudget::ToMark, book.clone())).finish();
    MarkSheet::mark(assignment, assignment.questions().map(key).collect(), inbox).map_err(Failure::bad_input)
}

fn tell_notes(sheet: &MarkSheet) {
    let students = sheet.students.iter().map(|student| (&student.name, &student.received, student.note()));
    let rejected =
        sheet.rejected.iter().map(|rejected| (&rejected.name, &rejected.received, rejected.note()));
    for (name, received, note) in students.chain(rejected).filter(|(.., note)| !note.is_empty()) {
        warn(format!("{}, in {}: {note}", student_name(name), received.source));
    }
    tell(format!("Marked {}.", counted(sheet.students.len(), "hand-in", "hand-ins")));
}
