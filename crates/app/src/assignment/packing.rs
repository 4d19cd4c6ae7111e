//! An assignment as the value of one parameter: a version, a dash, and its JSON through zlib and base 32.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::definition::Assignment;
use super::ready_made::ready_made;
use super::refusal::Refusal;
use crate::page::AssignmentSource;

const VERSION: u32 = 1;
const BEST_COMPRESSION: u8 = 9;
/// More than any assignment inside the limits, so that a small link cannot unpack into a huge one.
const LONGEST_JSON: usize = 64_000;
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
        let json = serde_json::to_vec(self).expect("an assignment is plain data");
        let letters = BASE32_NOPAD.encode(&compress_to_vec_zlib(&json, BEST_COMPRESSION));
        format!("{VERSION}-{}", letters.to_ascii_lowercase())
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
    match version.parse() {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(Refusal::Newer { version }),
        _ => return Err(Refusal::Damaged),
    }
    let letters = letters.to_ascii_uppercase();
    let bytes = BASE32_NOPAD.decode(letters.as_bytes()).map_err(|_| Refusal::Damaged)?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, LONGEST_JSON).map_err(|_| Refusal::Damaged)?;
    let assignment: Assignment = serde_json::from_slice(&json).map_err(|_| Refusal::Unreadable)?;
    assignment.check_limits()?;
    Ok(assignment)
}
