//! Zip files, and the documents that are zip files inside.

use std::io::{Cursor, Read};

use quick_xml::events::Event;
use zip::ZipArchive;

use super::limits::{FileRefusal, MOST_BYTES, MOST_FILES};
use super::text::decode;

/// Where Word and LibreOffice keep a document's text.
const TEXT_PARTS: [&str; 2] = ["word/document.xml", "content.xml"];
const WORKBOOK_PART: &str = "xl/workbook.xml";

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Whether a path is to one of the files that an operating system adds to a folder.
pub fn is_clutter(path: &str) -> bool {
    let is_clutter = |part: &str| {
        part.starts_with("._") || matches!(part, "__MACOSX" | ".DS_Store" | "Thumbs.db" | "desktop.ini")
    };
    path.split(['/', '\\']).any(is_clutter)
}

pub enum Zip<'a> {
    /// The text of a document.
    Document(String),
    Folder(Files<'a>),
}

/// Opens a zip whose files have at most `most_bytes` in all. Whatever it unpacks, or is about to, is added to `unpacked`.
pub fn open<'a>(bytes: &'a [u8], most_bytes: usize, unpacked: &mut usize) -> Result<Zip<'a>, FileRefusal> {
    let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileRefusal::BrokenZip)?;
    let mut files = Files { archive, next: 0 };
    let mut part = |name| {
        let index = files.archive.index_for_name(name)?;
        *unpacked = unpacked.saturating_add(files.size_of(index));
        Some(files.read(index))
    };
    let is_spreadsheet =
        part("mimetype").is_some_and(|kind| kind.is_ok_and(|kind| kind.ends_with(b"spreadsheet")));
    if is_spreadsheet || part(WORKBOOK_PART).is_some() {
        return Err(FileRefusal::Workbook);
    }
    if let Some(xml) = TEXT_PARTS.into_iter().find_map(part) {
        return Ok(Zip::Document(text_of(&xml?)));
    }
    let size = (0..files.archive.len()).map(|index| files.size_of(index)).fold(0, usize::saturating_add);
    if files.archive.len() > MOST_FILES || size > most_bytes {
        return Err(FileRefusal::UnpacksTooLarge);
    }
    *unpacked = unpacked.saturating_add(size);
    Ok(Zip::Folder(files))
}

/// Unpacks a zip's files one at a time, each with its path.
pub struct Files<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    next: usize,
}

impl Files<'_> {
    /// The bytes that reading a file will unpack, which is none if it is too large.
    fn size_of(&mut self, index: usize) -> usize {
        let size = self.archive.by_index_raw(index).map_or(0, |file| file.size());
        if size > MOST_BYTES as u64 { 0 } else { size as usize }
    }

    /// No more is unpacked than the zip declares, whatever it really holds.
    fn read(&mut self, index: usize) -> Result<Vec<u8>, FileRefusal> {
        let file = self.archive.by_index(index).map_err(|_| FileRefusal::BrokenZip)?;
        let size = file.size();
        if size > MOST_BYTES as u64 {
            return Err(FileRefusal::TooLarge);
        }
        let mut bytes = Vec::new();
        let length = file.take(size + 1).read_to_end(&mut bytes).map_err(|_| FileRefusal::BrokenZip)?;
        if length as u64 == size { Ok(bytes) } else { Err(FileRefusal::BrokenZip) }
    }
}

impl Iterator for Files<'_> {
    type Item = (String, Result<Vec<u8>, FileRefusal>);

    fn next(&mut self) -> Option<Self::Item> {
        while self.next < self.archive.len() {
            let index = self.next;
            self.next += 1;
            // Moodle writes names in UTF-8 without saying so.
            let path =
                self.archive.by_index_raw(index).map(|file| decode(file.name_raw())).unwrap_or_default();
            if !path.ends_with('/') && !is_clutter(&path) {
                return Some((path, self.read(index)));
            }
        }
        None
    }
}

/// The text that a reader of the document sees. Of a damaged one, it is as much as can be read.
fn text_of(xml: &[u8]) -> String {
    let mut reader = quick_xml::Reader::from_reader(xml);
    let mut text = Vec::new();
    let mut is_hidden = false;
    loop {
        match reader.read_event() {
            // Word keeps deleted text and the codes of fields among the rest.
            Ok(Event::Start(tag)) => {
                is_hidden = matches!(tag.local_name().as_ref(), b"delText" | b"instrText")
            }
            Ok(Event::End(tag)) if tag.local_name().as_ref() == b"p" => text.push(b'\n'),
            Ok(Event::Empty(tag)) if tag.local_name().as_ref() == b"noBreakHyphen" => text.push(b'-'),
            Ok(Event::Text(run)) if !is_hidden => text.extend_from_slice(&run),
            Ok(Event::Eof) | Err(_) => return String::from_utf8_lossy(&text).into_owned(),
            Ok(_) => {}
        }
    }
}
