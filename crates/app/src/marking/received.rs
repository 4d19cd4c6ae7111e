//! A hand-in as it arrived, before it is marked.

use serde::{Deserialize, Serialize};

use super::person::{Person, on_one_line};
use crate::assignment::{HandIn, HandInError};

/// A hand-in as it was found. It is kept as its code, so that a later release can read what this one cannot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReceivedCode {
    pub code: String,
    /// A file's path, or nothing for a paste.
    pub source: String,
    /// Who sent it, if the file's path or the row that held it says.
    pub sender: Option<Person>,
    pub decision: Option<Decision>,
}

/// What a teacher has decided about a hand-in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    /// It does not count, but is kept so that it can be put back.
    Removed,
    /// It counts, although it looks like someone else's work.
    Accepted,
}

impl ReceivedCode {
    pub fn new(code: String, source: &str, sender: Option<Person>) -> Self {
        Self { code, source: source.to_owned(), sender, decision: None }
    }

    /// The same code from another sender, or with no sender from another file, is another hand-in: it may be a copy.
    pub fn identity(&self) -> (String, String) {
        (self.code.clone(), self.sender.as_ref().map_or_else(|| self.source.clone(), Person::key))
    }

    /// The sender's name, or else the one that was typed.
    pub fn name(&self) -> String {
        let sender = self.sender.as_ref().map(|sender| sender.name.clone()).filter(|name| !name.is_empty());
        sender.unwrap_or_else(|| match HandIn::from_code(&self.code) {
            Ok(HandIn { name, .. }) | Err(HandInError::Changed { name: Some(name) }) => on_one_line(&name),
            Err(_) => String::new(),
        })
    }

    pub fn is_removed(&self) -> bool {
        self.decision == Some(Decision::Removed)
    }

    pub fn is_damaged(&self) -> bool {
        matches!(HandIn::from_code(&self.code), Err(HandInError::Changed { .. }))
    }
}
