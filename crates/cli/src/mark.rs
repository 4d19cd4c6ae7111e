//! `turnwise mark`

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use turnwise_app::assignment::{Assignment, Mark, SearchBudget, work_out};
use turnwise_app::catalogue::or_list;
use turnwise_app::marking::{
    ClassList, ClassListFile, Column, FileRefusal, Found, Inbox, MOST_BYTES_OF_ZIP, MOST_FILES, MarkSheet,
    Target, assignment_in, find_hand_ins, is_clutter, on_one_line, read_class_list, student_name,
    unused_in_words,
};
use turnwise_core::solver::{BOOK_TEXT, Book};
use turnwise_core::task::Task;
use walkdir::WalkDir;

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
    /// Files that hold hand-ins: zips, folders, Word documents, text, mail, HTML or CSV; - is standard input
    #[arg(required_unless_present = "class_list", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How to print the marks
    #[arg(long, default_value = "csv", ignore_case = true, conflicts_with = "class_list")]
    format: CsvOrJson,
    /// The course's class list or gradebook export, which is printed with the marks filled in
    #[arg(long, value_name = "FILE")]
    class_list: Option<PathBuf>,
    /// The heading of the column for the marks, where that is not evident
    #[arg(long, requires = "class_list", value_name = "HEADING")]
    column: Option<String>,
    /// The maximum to scale the marks to, where the class list does not say
    #[arg(long, requires = "class_list", value_name = "MARKS", value_parser = maximum)]
    out_of: Option<Mark>,
}

fn maximum(text: &str) -> Result<Mark, &'static str> {
    Mark::read(text).filter(|&mark| mark > Mark::ZERO).ok_or("give a number above 0, such as 20")
}

pub fn run(arguments: &Arguments) -> Exit {
    let (_, assignment) =
        assignment_in(&link_argument::read(&arguments.link)?).map_err(Failure::bad_input)?;
    let mut inbox = Inbox::default();
    let mut found = Found::default();
    let mut filling = None;
    if let Some(path) = &arguments.class_list {
        let (mut file, in_rows) = class_list_at(path)?;
        filling = Some(choose_target(&mut file, arguments, &assignment)?);
        (inbox.class_list, found) = (Some(file), in_rows);
    }
    let mut has_read_all = true;
    for path in arguments.files.iter().flat_map(|path| files_at(path)) {
        match path.and_then(|path| search(&path)) {
            Ok(in_file) => found.extend(in_file),
            Err(reason) => {
                warn(reason);
                has_read_all = false;
            }
        }
    }
    unused_in_words(&found.unused, usize::MAX).iter().for_each(warn);
    has_read_all &= found.unused.iter().all(|file| file.reason == FileRefusal::NoHandIn);
    if found.hand_ins.is_empty() {
        return Err(Failure::Failed("There is nothing to mark.".into()));
    }
    inbox.add(&found.hand_ins).map_err(Failure::bad_input)?;
    let sheet = mark(&assignment, &inbox)?;
    let text = match (&filling, arguments.format) {
        (Some((list, target)), _) => sheet.filled_class_list(list, target),
        (None, CsvOrJson::Csv) => sheet.csv(),
        (None, CsvOrJson::Json) => sheet.json(),
    };
    io::stdout().write_all(text.as_bytes())?;
    tell_notes(&sheet);
    filling.inspect(|(_, target)| tell(target.in_words()));
    Ok(if has_read_all { ExitCode::SUCCESS } else { FAILED.into() })
}

fn class_list_at(path: &Path) -> Result<(ClassListFile, Found), Failure> {
    let bytes = read_to_limit(path).map_err(|error| Failure::file("read", path, &error))?;
    let name = name_of(path);
    Task::new(read_class_list(&name, &bytes))
        .finish()
        .map_err(|error| Failure::bad_input(error.in_words(&name)))
}

fn choose_target(
    file: &mut ClassListFile,
    arguments: &Arguments,
    assignment: &Assignment,
) -> Result<(ClassList, Target), Failure> {
    let list = file.list().expect("it has been read once");
    let headings: Vec<String> =
        list.mark_columns().into_iter().map(|column| format!("\"{}\"", list.heading(column))).collect();
    let choices = or_list(&headings);
    let mut assignment = assignment.clone();
    file.out_of = arguments.out_of;
    if let Some(name) = &arguments.column {
        file.column = Some(match list.column_named(name) {
            Some(column) => Column::Existing(column),
            None if headings.is_empty() => Column::New,
            None => {
                let message =
                    format!("--column \"{name}\" does not name one column of {}. Give {choices}.", file.name);
                return Err(Failure::bad_input(message));
            }
        });
        // A new column is headed by the title.
        assignment.title.clone_from(name);
    }
    let no_column = || {
        Failure::bad_input(format!(
            "Say which column of {} takes the marks: give --column {choices}.",
            file.name
        ))
    };
    let target = list.target(file, &assignment).ok_or_else(no_column)?;
    Ok((list, target))
}

/// The files in a folder and the folders inside it, or else the path itself.
fn files_at(path: &Path) -> Vec<Result<PathBuf, String>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy()));
    let paths =
        entries.map(|entry| entry.map(walkdir::DirEntry::into_path).map_err(|error| format!("{error}.")));
    let files: Vec<_> =
        paths.filter(|path| path.as_ref().map_or(true, |path| path.is_file())).take(MOST_FILES + 1).collect();
    match files.len() {
        0 => vec![Err(format!("{} has no files in it.", path.display()))],
        1..=MOST_FILES => files,
        _ => {
            vec![Err(format!("Cannot read {}: a folder can have up to {MOST_FILES} files.", path.display()))]
        }
    }
}

fn search(path: &Path) -> Result<Found, String> {
    let name = name_of(path);
    let bytes = read_to_limit(path).map_err(|error| format!("Cannot read {name}: {error}."))?;
    Ok(Task::new(find_hand_ins(&name, &bytes)).finish())
}

fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads up to one byte past the limit, so that the caller can tell that a file is too large.
fn read_to_limit(path: &Path) -> io::Result<Vec<u8>> {
    let reader: Box<dyn Read> =
        if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    reader.take(MOST_BYTES_OF_ZIP as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn mark(assignment: &Assignment, inbox: &Inbox) -> Result<MarkSheet, Failure> {
    let book = Rc::new(Book::parse(BOOK_TEXT).unwrap_or_default());
    let key = |question| Task::new(work_out(&question, SearchBudget::ToMark, book.clone())).finish();
    MarkSheet::mark(assignment, assignment.all_questions().map(key).collect(), inbox)
        .map_err(Failure::bad_input)
}

fn tell_notes(sheet: &MarkSheet) {
    let students = sheet.students.iter().map(|student| (&student.name, student.source(), student.note()));
    let rejected = sheet
        .rejected
        .iter()
        .map(|rejected| (&rejected.name, &rejected.received.source[..], rejected.note()));
    for (name, source, note) in students.chain(rejected).filter(|(.., note)| !note.is_empty()) {
        let place = if source.is_empty() { String::new() } else { format!(", in {}", on_one_line(source)) };
        warn(format!("{}{place}: {note}", student_name(name)));
    }
    tell(format!("Marked {}.", counted(sheet.counted().count(), "hand-in", "hand-ins")));
}
