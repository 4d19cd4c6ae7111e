//! Searches a file for hand-ins, through whatever it wraps them in: zips, documents, mail and tables.

use std::collections::BTreeSet;

use encoding_rs::UTF_8;
use serde::{Deserialize, Serialize};
use turnwise_core::task::pause;

use super::archives::{self, Zip, is_zip};
use super::class_list::{ClassList, ClassListError, ClassListFile, Column};
use super::codes::codes_in;
use super::limits::{
    DEEPEST_ZIP, FileRefusal, MOST_BYTES, MOST_BYTES_OF_ZIP, MOST_BYTES_UNPACKED, MOST_HAND_INS,
};
use super::mail::decoded_parts;
use super::person::Person;
use super::received::ReceivedCode;
use super::text::decode;
use crate::assignment::HandIn;

/// How often a mail may be forwarded or attached within another. Deeper ones are read as plain text.
const DEEPEST_ATTACHMENT: usize = 10;
/// The most bytes in all the layers of one file. Decoding can make each layer larger than the one round it.
const MOST_BYTES_DECODED: usize = 5 * MOST_BYTES;

/// A file that gave no hand-in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnusedFile {
    pub path: String,
    pub reason: FileRefusal,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub hand_ins: Vec<ReceivedCode>,
    pub unused: Vec<UnusedFile>,
}

impl Found {
    pub fn refused(path: &str, reason: FileRefusal) -> Self {
        Self { hand_ins: Vec::new(), unused: vec![UnusedFile { path: path.to_owned(), reason }] }
    }

    pub fn extend(&mut self, other: Self) {
        self.hand_ins.extend(other.hand_ins);
        self.unused.extend(other.unused);
    }
}

/// Finds the hand-ins in a file or a paste. In a zip, a file that cannot be read is named, and spoils no other.
pub async fn find_hand_ins(path: &str, bytes: &[u8]) -> Found {
    if bytes.len() > if is_zip(bytes) { MOST_BYTES_OF_ZIP } else { MOST_BYTES } {
        return Found::refused(path, FileRefusal::TooLarge);
    }
    let mut bytes_read = 0;
    let files = match is_zip(bytes).then(|| archives::open(bytes, MOST_BYTES_UNPACKED, &mut 0)) {
        Some(Ok(Zip::Folder(files))) => files,
        Some(Err(reason)) => return Found::refused(path, reason),
        _ => return search(Layer::outermost(path, bytes.to_vec(), 0), &mut bytes_read),
    };
    let mut found = Found::default();
    for (name, contents) in files {
        let inner_path = format!("{path}/{name}");
        found.extend(match contents {
            Ok(bytes) => search(Layer::outermost(&inner_path, bytes, 1), &mut bytes_read),
            Err(reason) => Found::refused(&inner_path, reason),
        });
        if found.hand_ins.len() > MOST_HAND_INS {
            return Found::refused(path, FileRefusal::TooManyHandIns);
        } else if bytes_read > MOST_BYTES_UNPACKED {
            return Found::refused(path, FileRefusal::UnpacksTooLarge);
        }
        pause().await;
    }
    if found == Found::default() { Found::refused(path, FileRefusal::NoHandIn) } else { found }
}

/// Reads a file as the class list. It may also hold hand-ins, but need not.
pub async fn read_class_list(path: &str, bytes: &[u8]) -> Result<(ClassListFile, Found), ClassListError> {
    let file = ClassListFile::read(path, bytes)?;
    let mut found = find_hand_ins(path, file.text.as_bytes()).await;
    found.unused.retain(|unused| unused.reason != FileRefusal::NoHandIn);
    Ok((file, found))
}

/// Whether a file that came among hand-ins is meant as the class list. A form's answers, with no column for a mark,
/// are not.
pub fn is_evidently_class_list(file: &ClassListFile, found: &Found) -> bool {
    let has_mark_column = || {
        file.list().is_some_and(|list| list.evident_column("").is_some_and(|column| column != Column::New))
    };
    Person::in_path(&file.name).is_none() && (found.hand_ins.is_empty() || has_mark_column())
}

/// A file, or something that was unwrapped from one.
struct Layer {
    path: String,
    bytes: Vec<u8>,
    mails_round_it: usize,
    zips_round_it: usize,
}

impl Layer {
    fn outermost(path: &str, bytes: Vec<u8>, zips_round_it: usize) -> Self {
        Self { path: path.to_owned(), bytes, mails_round_it: 0, zips_round_it }
    }

    /// The layers inside this one, and what stands in its own text. Their size is added to `bytes_read`.
    fn unwrap(&self, bytes_read: &mut usize) -> Result<(Vec<Self>, Found), FileRefusal> {
        if is_zip(&self.bytes) {
            return self.unzip(bytes_read);
        }
        let (text, ..) = UTF_8.decode(&self.bytes);
        let parts = if self.mails_round_it > DEEPEST_ATTACHMENT { Vec::new() } else { decoded_parts(&text)? };
        let sender = Person::in_path(&self.path);
        let mut hand_ins =
            if sender.is_none() && parts.is_empty() { self.hand_ins_in_rows(&text) } else { Vec::new() };
        // A code that looks damaged here may only be encoded, or run into the next cell. It has been read elsewhere.
        let is_read_elsewhere = !parts.is_empty() || !hand_ins.is_empty();
        let mut seen: BTreeSet<String> = hand_ins.iter().map(|hand_in| hand_in.code.clone()).collect();
        let codes = codes_in(&text).filter(|code| !is_read_elsewhere || HandIn::from_code(code).is_ok());
        let new = codes.filter(|code| seen.insert(code.clone())).take(MOST_HAND_INS + 1);
        hand_ins.extend(new.map(|code| ReceivedCode::new(code, &self.path, sender.clone())));
        let inner =
            |bytes| Self { bytes, path: self.path.clone(), mails_round_it: self.mails_round_it + 1, ..*self };
        *bytes_read += parts.iter().map(Vec::len).sum::<usize>();
        Ok((parts.into_iter().map(inner).collect(), Found { hand_ins, unused: Vec::new() }))
    }

    fn unzip(&self, bytes_read: &mut usize) -> Result<(Vec<Self>, Found), FileRefusal> {
        let inner = |path, bytes| Self { path, bytes, zips_round_it: self.zips_round_it + 1, ..*self };
        let (mut layers, mut found) = (Vec::new(), Found::default());
        match archives::open(&self.bytes, MOST_BYTES, bytes_read)? {
            Zip::Document(text) => layers.push(inner(self.path.clone(), text.into_bytes())),
            Zip::Folder(_) if self.zips_round_it >= DEEPEST_ZIP => return Err(FileRefusal::ZipsTooDeep),
            Zip::Folder(files) => {
                for (name, contents) in files {
                    let path = format!("{}/{name}", self.path);
                    *bytes_read += path.len();
                    match contents {
                        Ok(bytes) => layers.push(inner(path, bytes)),
                        Err(reason) => found.extend(Found::refused(&path, reason)),
                    }
                }
            }
        }
        Ok((layers, found))
    }

    /// If this is a table of people, each hand-in comes from the person in whose row it stands.
    fn hand_ins_in_rows(&self, text: &str) -> Vec<ReceivedCode> {
        let list =
            ClassList::has_headings(text).then(|| ClassList::read(&decode(&self.bytes)).ok()).flatten();
        let Some(list) = list else { return Vec::new() };
        let in_rows = list.students.iter().flat_map(|student| {
            list.codes_of(student)
                .map(|code| ReceivedCode::new(code, &self.path, Some(student.person.clone())))
        });
        in_rows.take(MOST_HAND_INS + 1).collect()
    }
}

/// Each hand-in is listed once for each sender, even if a mail has it both as text and as HTML.
fn search(file: Layer, bytes_read: &mut usize) -> Found {
    let path = file.path.clone();
    let most_bytes = *bytes_read + MOST_BYTES_DECODED;
    *bytes_read += file.bytes.len();
    let mut seen = BTreeSet::new();
    let mut found = Found::default();
    let mut unread = vec![file];
    while let Some(layer) = unread.pop() {
        let (inner, mut in_layer) = match layer.unwrap(bytes_read) {
            Ok(unwrapped) => unwrapped,
            // Someone's other attachment is no reason to refuse their mail.
            Err(FileRefusal::Workbook | FileRefusal::BrokenZip) if layer.mails_round_it > 0 => {
                Default::default()
            }
            Err(reason) if layer.path == path => return Found::refused(&path, reason),
            // A file in a zip is refused on its own.
            Err(reason) => (Vec::new(), Found::refused(&layer.path, reason)),
        };
        in_layer.hand_ins.retain(|hand_in| seen.insert(hand_in.identity()));
        found.extend(in_layer);
        *bytes_read += inner.iter().map(|layer| layer.path.len()).sum::<usize>();
        if found.hand_ins.len() > MOST_HAND_INS {
            return Found::refused(&path, FileRefusal::TooManyHandIns);
        } else if *bytes_read > most_bytes {
            let reason =
                if is_zip(&layer.bytes) { FileRefusal::UnpacksTooLarge } else { FileRefusal::TooMuchMail };
            return Found::refused(&path, reason);
        }
        unread.extend(inner.into_iter().rev());
    }
    if found == Found::default() { Found::refused(&path, FileRefusal::NoHandIn) } else { found }
}
