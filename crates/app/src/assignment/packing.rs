//! An assignment as the value of one parameter: a version, a dash, and its JSON through zlib and base 32.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Serialize;

use super::definition::Assignment;
use super::question::Question;
use super::ready_made::ready_made;
use super::refusal::Refusal;
use crate::page::AssignmentSource;

const LATEST_VERSION: u32 = 2;
const BEST_COMPRESSION: u8 = 9;
/// More than any assignment inside the limits, so that a small link cannot unpack into a huge one.
const LONGEST_JSON: usize = 128_000;
/// A link has up to 8,000 characters, and the site's address and the other parameters need some.
const LONGEST_PACKED: usize = 7_700;

impl Assignment {
    pub fn pack(&self) -> AssignmentSource {
        AssignmentSource::Own(self.packed())
    }

    /// How many more characters its link could have, if it is inside every limit.
    pub fn room_in_link(&self) -> Result<usize, Refusal> {
        self.check_limits()?;
        let length = self.packed().len();
        LONGEST_PACKED
            .checked_sub(length)
            .ok_or_else(|| Refusal::LinkTooLong { excess: length - LONGEST_PACKED })
    }

    pub(crate) fn packed(&self) -> String {
        let json = self.json().into_bytes();
        let letters = BASE32_NOPAD.encode(&compress_to_vec_zlib(&json, BEST_COMPRESSION));
        format!("{}-{}", self.version(), letters.to_ascii_lowercase())
    }

    /// An assignment stays in the format that it was made in, so that its hand-ins keep their marks.
    fn version(&self) -> u32 {
        if self.scoring.is_weighted() { 2 } else { 1 }
    }

    /// The JSON that its link holds.
    pub fn json(&self) -> String {
        let json = match self.version() {
            1 => serde_json::to_string(&Assignment1::from(self)),
            _ => serde_json::to_string(self),
        };
        json.expect("an assignment is plain data")
    }

    pub fn open(source: &AssignmentSource) -> Result<Self, Refusal> {
        match source {
            AssignmentSource::Ready(name) => Ok(ready_made(*name)),
            AssignmentSource::Own(packed) => unpack(packed),
        }
    }
}

fn unpack(packed: &str) -> Result<Assignment, Refusal> {
    let (version, letters) = packed.split_once('-').ok_or(Refusal::Damaged)?;
    let version = match version.parse() {
        Ok(version @ 1..=LATEST_VERSION) => version,
        Ok(version) if version > LATEST_VERSION => return Err(Refusal::Newer { version }),
        _ => return Err(Refusal::Damaged),
    };
    let letters = letters.to_ascii_uppercase();
    let bytes = BASE32_NOPAD.decode(letters.as_bytes()).map_err(|_| Refusal::Damaged)?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, LONGEST_JSON).map_err(|_| Refusal::Damaged)?;
    let assignment: Assignment = serde_json::from_slice(&json).map_err(|_| Refusal::Unreadable)?;
    assignment.check_limits()?;
    if assignment.version() == version { Ok(assignment) } else { Err(Refusal::Damaged) }
}

/// The fields that format 1 has.
#[derive(Serialize)]
struct Assignment1<'a> {
    title: &'a str,
    tries: Option<usize>,
    explains: bool,
    varies: bool,
    exercises: Vec<Exercise1<'a>>,
}

#[derive(Serialize)]
struct Exercise1<'a> {
    question: &'a Question,
    prompt: &'a str,
}

impl<'a> From<&'a Assignment> for Assignment1<'a> {
    fn from(&Assignment { ref title, tries, explains, varies, ref exercises, .. }: &'a Assignment) -> Self {
        let exercises =
            exercises.iter().map(|each| Exercise1 { question: &each.question, prompt: &each.prompt });
        Self { title, tries, explains, varies, exercises: exercises.collect() }
    }
}
