//! The hand-ins that a teacher has gathered for one assignment. This is what the page stores.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::assignment::{HandIn, HandInError};
use crate::say;

/// The most hand-ins that an inbox accepts, so that it fits in a browser's storage.
pub const MOST_HAND_INS: usize = 2000;

/// A hand-in as it was found. It is kept as its code, so that a later release can read what this one cannot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReceivedCode {
    pub code: String,
    /// A file's name, or nothing for a paste.
    pub source: String,
}

impl ReceivedCode {
    pub fn is_damaged(&self) -> bool {
        matches!(HandIn::from_code(&self.code), Err(HandInError::Changed { .. }))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inbox(Vec<ReceivedCode>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMany;

impl fmt::Display for TooMany {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&say!(marks_too_many, most = MOST_HAND_INS))
    }
}

impl Inbox {
    pub fn hand_ins(&self) -> &[ReceivedCode] {
        &self.0
    }

    /// Adds the hand-ins that are new, and returns how many there were. If they would not all fit, none is added.
    pub fn add(&mut self, found: &[ReceivedCode]) -> Result<usize, TooMany> {
        let mut seen = self.codes();
        let new: Vec<ReceivedCode> = found.iter().filter(|found| seen.insert(&found.code)).cloned().collect();
        if seen.len() > MOST_HAND_INS {
            return Err(TooMany);
        }
        self.0.extend_from_slice(&new);
        Ok(new.len())
    }

    pub fn remove(&mut self, unwanted: &[ReceivedCode]) {
        self.0.retain(|held| unwanted.iter().all(|unwanted| unwanted.code != held.code));
    }

    /// Makes the additions and removals that another tab has made since `before`. It may then hold more than
    /// [`MOST_HAND_INS`], since none of them may be lost.
    pub fn merge(&mut self, theirs: &Self, before: &Self) {
        let [their_codes, old_codes] = [theirs, before].map(Self::codes);
        self.0.retain(|held| their_codes.contains(&*held.code) || !old_codes.contains(&*held.code));
        let own_codes = self.codes();
        let is_new =
            |found: &&ReceivedCode| !old_codes.contains(&*found.code) && !own_codes.contains(&*found.code);
        let new: Vec<ReceivedCode> = theirs.0.iter().filter(is_new).cloned().collect();
        self.0.extend(new);
    }

    fn codes(&self) -> BTreeSet<&str> {
        self.0.iter().map(|held| held.code.as_str()).collect()
    }
}
