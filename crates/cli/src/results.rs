//! A table of cases kept in a file of JSON lines, to which results are only ever added.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use turnwise_core::internal::cases::{Record, Table};
use turnwise_core::internal::words::count;

use crate::failure::Failure;

const MOST_FAULTS_LISTED: usize = 10;

pub struct Results {
    pub table: Table,
    path: Option<PathBuf>,
}

impl Results {
    pub fn open(mut table: Table, path: Option<&Path>) -> Result<Self, Failure> {
        if let Some(path) = path {
            Failure::unless_writable(path)?;
            if path.exists() {
                add_lines(&mut table, path)?;
            }
        }
        Ok(Self { table, path: path.map(Path::to_owned) })
    }

    pub fn save(&mut self, record: Record) -> Result<(), Failure> {
        let is_news = self
            .table
            .add(record)
            .map_err(|conflict| Failure::Failed(format!("A new result is refused: {conflict}.")))?;
        self.append(is_news.then_some(record).as_slice())
    }

    /// Adds nothing unless every line of every file is good.
    pub fn merge(&mut self, sources: &[PathBuf]) -> Result<(), Failure> {
        let mut news = Vec::new();
        for source in sources {
            news.extend(add_lines(&mut self.table, source)?);
        }
        self.append(&news)?;
        let _ = writeln!(io::stderr(), "Merged {}.", count(news.len(), "new result"));
        Ok(())
    }

    fn append(&self, records: &[Record]) -> Result<(), Failure> {
        let Some(path) = &self.path else { return Ok(()) };
        let write = |mut file: File| {
            let old = fs::read(path)?;
            if is_utf16(&old) {
                return Err(io::Error::other("it is in UTF-16. Save it as UTF-8, or give it to --merge"));
            }
            let fresh_line = if old.last().is_none_or(|&last| last == b'\n') { "" } else { "\n" };
            file.write_all(
                (fresh_line.to_owned() + &records.iter().map(|record| record.to_line()).collect::<String>())
                    .as_bytes(),
            )?;
            file.sync_data()
        };
        OpenOptions::new()
            .create(true)
            .append(true)
            .open(path)
            .and_then(write)
            .map_err(|error| Failure::file("write", path, &error))
    }
}

/// As PowerShell's `>` writes.
fn is_utf16(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if path == Path::new("-") {
        io::stdin().read_to_end(&mut bytes)
    } else {
        File::open(path)?.read_to_end(&mut bytes)
    }?;
    if !is_utf16(&bytes) {
        return Ok(String::from_utf8_lossy(&bytes).into());
    }
    let unit = if bytes[0] == 0xff { u16::from_le_bytes } else { u16::from_be_bytes };
    Ok(String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect::<Vec<_>>()))
}

/// The records that were news.
fn add_lines(table: &mut Table, path: &Path) -> Result<Vec<Record>, Failure> {
    let text = read_text(path)
        .map_err(|error| Failure::file("read", path, &error))?
        .replace('\u{feff}', "")
        .replace("\r\n", "\n");
    let (mut news, mut faults) = (Vec::new(), Vec::new());
    for (line, number) in
        text.split(['\n', '\r']).map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty())
    {
        // GNU parallel's --tag puts the link first.
        let object = line.find('{').map_or(line, |start| &line[start..]);
        if object.starts_with('{')
            && serde_json::from_str::<serde::de::IgnoredAny>(object).is_err_and(|error| error.is_eof())
        {
            let _ = writeln!(
                io::stderr(),
                "turnwise: Line {number} of {} is cut short, and is skipped.",
                path.display()
            );
            continue;
        }
        match Record::parse(object).and_then(|record| {
            record.map_or(Ok(None), |record| {
                table
                    .add(record)
                    .map(|is_news| is_news.then_some(record))
                    .map_err(|conflict| conflict.to_string())
            })
        }) {
            Ok(record) => news.extend(record),
            Err(reason) => faults.push(format!("Cannot use line {number} of {}: {reason}.", path.display())),
        }
        if faults.len() == MOST_FAULTS_LISTED {
            break;
        }
    }
    if faults.is_empty() {
        Ok(news)
    } else {
        Err(Failure::BadInput([faults, vec!["Nothing was changed.".into()]].concat()))
    }
}
