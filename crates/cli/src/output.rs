//! Files that are written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::failure::Failure;

const STANDARD_OUTPUT: [&str; 3] = ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"];

/// Where a command will write, once its work is done.
pub struct Output<'a> {
    path: &'a Path,
    kind: Kind,
}

enum Kind {
    StandardOutput,
    /// A pipe or a device, which cannot be replaced.
    Stream(File),
    /// The ordinary file at the end of any symbolic links. It may not exist yet.
    File(PathBuf),
}

impl<'a> Output<'a> {
    /// Fails at once, and not after an hour's search, if the path cannot be written. It changes no file.
    pub fn prepare(path: &'a Path) -> Result<Self, Failure> {
        Failure::unless_in_a_folder(path)?;
        let kind = Kind::of(path).map_err(|error| Failure::file("write", path, &error))?;
        Ok(Self { path, kind })
    }

    pub fn is_standard_output(&self) -> bool {
        matches!(self.kind, Kind::StandardOutput)
    }

    /// Gives the number of bytes that `content` wrote.
    pub fn write(self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<u64, Failure> {
        let written = match self.kind {
            Kind::StandardOutput => return Ok(fill(io::stdout(), content)?),
            Kind::Stream(stream) => fill(stream, content),
            Kind::File(target) => replace(&target, content),
        };
        written.map_err(|error| Failure::file("write", self.path, &error))
    }
}

impl Kind {
    fn of(path: &Path) -> io::Result<Self> {
        if STANDARD_OUTPUT.iter().any(|name| path == Path::new(name)) {
            return Ok(Self::StandardOutput);
        }
        match OpenOptions::new().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Self::Stream(file)),
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        // A loop of links has already failed to open.
        let mut target = path.to_owned();
        while let Ok(next) = fs::read_link(&target) {
            target.pop();
            target.push(next);
        }
        AtomicWriteFile::open(&target)?.discard()?;
        Ok(Self::File(target))
    }
}

/// On Linux the new file has no name until it is whole, so even a kill leaves nothing behind.
fn replace(target: &Path, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<u64> {
    let mut draft = AtomicWriteFile::open(target)?;
    let bytes = fill(&mut draft, content)?;
    draft.commit()?;
    Ok(bytes)
}

fn fill(sink: impl Write, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<u64> {
    let mut buffer = BufWriter::new(Counted { sink, bytes: 0 });
    content(&mut buffer)?;
    buffer.flush()?;
    Ok(buffer.get_ref().bytes)
}

struct Counted<W> {
    sink: W,
    bytes: u64,
}

impl<W: Write> Write for Counted<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.sink.write(bytes)?;
        self.bytes += written as u64;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}
