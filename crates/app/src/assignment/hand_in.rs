//! What a student hands in, as a code that survives mail and course sites. It states no score.

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::student_seed::StudentSeed;

/// The most characters that a student's name may have.
pub const LONGEST_NAME: usize = 60;
/// A code consists of this prefix, a version, a dash, groups of base 32 letters, and [`CODE_END`]. Base 32 has no 0, 1,
/// 8 or 9, so the end cannot be mistaken for those letters.
pub const CODE_START: &str = "TURNWISE-";
pub const CODE_END: &str = "00";
const VERSION: u32 = 1;
/// The number of letters in a group. The dash after each group gives a line somewhere to break.
const GROUP: usize = 20;

/// What a student has done in one exercise, over all their tries.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub tries: usize,
    /// The student's best answer: the right one if there was one, and otherwise the last.
    pub answer: Option<Answer>,
}

impl Attempt {
    /// Measures progress, for comparing two attempts: first by the tries, and then by the length of the answer.
    pub(crate) fn how_far(&self) -> (usize, usize) {
        match &self.answer {
            Some(Answer::Moves(moves)) => (self.tries, moves.len()),
            answer => (self.tries, answer.is_some().into()),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandIn {
    /// The student's name. It comes first, so that it can still be read from a hand-in that is cut short.
    pub name: String,
    /// The [`id`](super::Assignment::id) of the assignment.
    pub assignment: u32,
    #[serde(rename = "variant")]
    pub student_seed: StudentSeed,
    /// One for each exercise.
    pub attempts: Vec<Attempt>,
}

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
    pub fn is_for_the_same_assignment(&self, other: &Self) -> bool {
        self.assignment == other.assignment && self.attempts.len() == other.attempts.len()
    }

    pub fn code(&self) -> String {
        let mut bytes = postcard::to_allocvec(self).expect("a hand-in is plain data");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let letters: Vec<char> = BASE32_NOPAD.encode(&bytes).chars().collect();
        let groups: String = letters.chunks(GROUP).flat_map(|group| group.iter().chain(&['-'])).collect();
        format!("{CODE_START}{VERSION}-{groups}{CODE_END}")
    }

    /// How every code of this student's begins, whatever they have answered.
    pub fn start_of_code(&self) -> String {
        let bytes = postcard::to_allocvec(&(&self.name, self.assignment, self.student_seed))
            .expect("it is plain data");
        let letters = BASE32_NOPAD.encode(&bytes);
        // The last letter may share its bits with what follows.
        format!("{CODE_START}{VERSION}-{}", &letters[..letters.len() - 1])
    }

    /// Reads a code just as [`Self::code`] wrote it.
    pub fn from_code(code: &str) -> Result<Self, HandInError> {
        let unnamed = HandInError::Changed { name: None };
        let inside = code.strip_prefix(CODE_START).and_then(|rest| rest.strip_suffix(CODE_END));
        let (version, groups) = inside.and_then(|inside| inside.split_once('-')).ok_or(unnamed.clone())?;
        Self::from_letters(version.parse().map_err(|_| unnamed)?, &groups.replace('-', ""))
    }

    /// Reads the capital letters and digits that stand between a code's version and its end.
    pub fn from_letters(version: u32, letters: &str) -> Result<Self, HandInError> {
        if version > VERSION {
            return Err(HandInError::Newer { version });
        }
        let whole = || {
            let bytes = BASE32_NOPAD.decode(letters.as_bytes()).ok()?;
            let (content, check) = bytes.split_last_chunk()?;
            let hand_in: Self = postcard::from_bytes(content).ok()?;
            let is_sound = crc32fast::hash(content) == u32::from_le_bytes(*check);
            (is_sound && hand_in.name.chars().count() <= LONGEST_NAME).then_some(hand_in)
        };
        whole().ok_or_else(|| HandInError::Changed { name: name_at_start(letters) })
    }

    /// Cuts off what follows a whole hand-in. If a code has lost its end mark, capitals from the next words cling to it.
    pub fn without_stray_letters(letters: &str) -> &str {
        let bytes = bytes_at_start(&format!("{letters}AAAAAAA"));
        let Ok((_, rest)) = postcard::take_from_bytes::<Self>(&bytes) else { return letters };
        let length = BASE32_NOPAD.encode_len(bytes.len() - rest.len() + size_of::<u32>());
        letters.get(..length).filter(|whole| Self::from_letters(VERSION, whole).is_ok()).unwrap_or(letters)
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
