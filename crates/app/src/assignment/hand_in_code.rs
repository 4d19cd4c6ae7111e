//! A hand-in as a code that survives mail and course sites.

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use super::hand_in::{HandIn, LONGEST_NAME};
use super::hand_in_1::HandIn1;

/// A code consists of this prefix, a version, a dash, groups of base 32 letters, and [`CODE_END`]. Base 32 has no 0, 1,
/// 8 or 9, so the end cannot be mistaken for those letters.
pub const CODE_START: &str = "TURNWISE-";
pub const CODE_END: &str = "00";
const VERSION: u32 = 2;
/// The number of letters in a group. The dash after each group gives a line somewhere to break.
const GROUP: usize = 20;
/// A SCORM gradebook keeps 4,096 characters, and sending a code again takes one more.
const LONGEST_CODE: usize = 4095;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HandInError {
    /// The code was altered or cut short. `name` is the student's name, if its start can still be read.
    Changed {
        name: Option<String>,
    },
    Newer {
        version: u32,
    },
}

impl HandIn {
    /// If the code would be too long for a gradebook, it leaves out the first mistakes, on which no mark depends.
    pub fn code(&self) -> String {
        let whole = self.whole_code();
        if whole.len() <= LONGEST_CODE {
            return whole;
        }
        let mut shorter = self.clone();
        shorter.attempts.iter_mut().for_each(|attempt| attempt.first_mistake = None);
        shorter.whole_code()
    }

    fn whole_code(&self) -> String {
        let mut bytes = postcard::to_allocvec(self).expect("a hand-in is plain data");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let letters: Vec<char> = BASE32_NOPAD.encode(&bytes).chars().collect();
        let groups: String = letters.chunks(GROUP).flat_map(|group| group.iter().chain(&['-'])).collect();
        format!("{CODE_START}{VERSION}-{groups}{CODE_END}")
    }

    /// The letters that follow the version in every code of this student's, whatever they have answered.
    pub fn first_letters(&self) -> String {
        let bytes =
            postcard::to_allocvec(&(&self.name, self.assignment, self.work.seed)).expect("it is plain data");
        let mut letters = BASE32_NOPAD.encode(&bytes);
        // The last letter may share its bits with what follows.
        letters.pop();
        letters
    }

    /// Reads a code just as [`Self::code`] wrote it, in this format or an earlier one.
    pub fn from_code(code: &str) -> Result<Self, HandInError> {
        let (version, letters) = version_and_letters(code).ok_or(HandInError::Changed { name: None })?;
        if version > VERSION {
            return Err(HandInError::Newer { version });
        }
        decode(version, &letters).ok_or_else(|| HandInError::Changed { name: name_at_start(&letters) })
    }
}

/// Splits a code into its version, and the letters that stand between that and its end.
pub fn version_and_letters(code: &str) -> Option<(u32, String)> {
    let (version, groups) = code.strip_prefix(CODE_START)?.strip_suffix(CODE_END)?.split_once('-')?;
    Some((version.parse().ok()?, groups.replace('-', "")))
}

/// Cuts off what follows a whole hand-in. If a code has lost its end mark, capitals from the next words cling to it.
pub fn without_stray_letters(version: u32, letters: &str) -> &str {
    let bytes = bytes_at_start(&format!("{letters}AAAAAAA"));
    let Some((_, rest)) = hand_in_at_start(version, &bytes) else { return letters };
    let length = BASE32_NOPAD.encode_len(bytes.len() - rest.len() + size_of::<u32>());
    letters.get(..length).filter(|whole| decode(version, whole).is_some()).unwrap_or(letters)
}

fn decode(version: u32, letters: &str) -> Option<HandIn> {
    let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
    let (content, check) = bytes.split_last_chunk()?;
    let (hand_in, rest) = hand_in_at_start(version, content)?;
    let is_sound = rest.is_empty() && crc32fast::hash(content) == u32::from_le_bytes(*check);
    (is_sound && hand_in.name.chars().count() <= LONGEST_NAME).then_some(hand_in)
}

/// The hand-in, and the bytes that follow it.
fn hand_in_at_start(version: u32, bytes: &[u8]) -> Option<(HandIn, &[u8])> {
    match version {
        1 => postcard::take_from_bytes::<HandIn1>(bytes).map(|(old, rest)| (old.into(), rest)).ok(),
        _ => postcard::take_from_bytes(bytes).ok(),
    }
}

/// Decodes as many blocks as are whole. A block is eight letters, or five bytes.
fn bytes_at_start(letters: &str) -> Vec<u8> {
    letters.as_bytes().chunks_exact(8).map_while(|block| BASE32_NOPAD.decode(block).ok()).flatten().collect()
}

/// The name at the start of a damaged code. If the code ends inside it, so does the name, with an ellipsis.
fn name_at_start(letters: &str) -> Option<String> {
    let bytes = bytes_at_start(letters);
    let (length, rest) = postcard::take_from_bytes::<usize>(&bytes).ok()?;
    let name = match rest.get(..length) {
        Some(whole) => str::from_utf8(whole).ok()?.to_owned(),
        None => format!("{}…", rest.utf8_chunks().next()?.valid()),
    };
    Some(name).filter(|name| (1..=LONGEST_NAME).contains(&name.trim_end_matches('…').chars().count()))
}
