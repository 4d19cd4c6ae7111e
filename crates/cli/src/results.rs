//! A table of cases kept in a file of JSON lines, to which results are only ever added.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use turnwise_app::in_words::cases_files::conflict;
use turnwise_core::cases::{CaseTable, SolvedCase};
use turnwise_core::sequence::Variant;

use crate::failure::{Failure, tell, warn};
use crate::plural::counted;
use crate::result_lines::{Source, Tally, add_lines};

/// The table of cases, and the file in which it is saved. With no path, results last only as long as the command.
pub struct Results {
    pub table: CaseTable,
    /// The rules that the command works on.
    variant: Variant,
    path: Option<PathBuf>,
}

impl Results {
    /// Adds what the file holds, if it exists, to `table`.
    pub fn open(mut table: CaseTable, variant: Variant, path: Option<&Path>) -> Result<Self, Failure> {
        if let Some(path) = path {
            Failure::unless_in_a_folder(path)?;
            if path.exists() {
                add_lines(&mut table, variant, path, Source::Table, &mut Tally::default())?;
            }
        }
        Ok(Self { table, variant, path: path.map(Path::to_owned) })
    }

    /// Fails if a result could not be saved, so that no search is spent on it.
    pub fn ensure_writable(&self) -> Result<(), Failure> {
        self.append(&[])
    }

    pub fn save(&mut self, record: SolvedCase) -> Result<(), Failure> {
        let is_news = self
            .table
            .add(record)
            .map_err(|found| Failure::Failed(format!("A new result is refused: {}.", conflict(found))))?;
        if is_news { self.append(&[record.to_line()]) } else { Ok(()) }
    }

    /// Adds nothing unless every result in every file is good.
    pub fn merge(&mut self, sources: &[PathBuf]) -> Result<(), Failure> {
        let mut tally = Tally::default();
        for source in sources {
            add_lines(&mut self.table, self.variant, source, Source::Jobs, &mut tally)?;
        }
        let is_something_else = tally.result_lines == 0 && tally.other_lines > 0;
        if is_something_else {
            return Err(Failure::bad_input(
                "No line is a result in JSON, as from turnwise solve --format json. Nothing was changed.",
            ));
        }
        self.append(&tally.news)?;
        if tally.unknown > 0 {
            warn(format!("Skipped {} with an unknown winner.", counted(tally.unknown, "line", "lines")));
        }
        tell(format!("Merged {}.", counted(tally.news.len(), "new result", "new results")));
        Ok(())
    }

    fn append(&self, records: &[String]) -> Result<(), Failure> {
        let Some(path) = &self.path else { return Ok(()) };
        let file = OpenOptions::new().create(true).read(true).append(true).open(path);
        file.and_then(|file| append_whole(file, records))
            .map_err(|error| Failure::file("write", path, &error))
    }
}

/// Appends all of the lines or none: if the disk fills, the file is cut back to what it was.
fn append_whole(mut file: File, records: &[String]) -> io::Result<()> {
    // The lock keeps a cut from removing another run's line. Failure is ignored, since some clusters' file systems have
    // no locks.
    let _ = file.lock();
    let mut old = Vec::new();
    file.read_to_end(&mut old)?;
    let is_utf16 = Encoding::for_bom(&old).is_some_and(|(encoding, _)| encoding != UTF_8);
    if is_utf16 {
        return Err(io::Error::other("it is in UTF-16. Save it as UTF-8, or give it to --merge"));
    }
    if records.is_empty() {
        return Ok(());
    }
    let mut lines = String::new();
    let ends_mid_line = old.last().is_some_and(|&last| last != b'\n');
    if ends_mid_line {
        lines.push('\n');
    }
    lines += &records.concat();
    let written = file.write_all(lines.as_bytes()).and_then(|()| file.sync_data());
    if written.is_err() {
        file.set_len(old.len() as u64)?;
    }
    written
}
