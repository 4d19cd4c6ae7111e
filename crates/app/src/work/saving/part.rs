//! What each part of the work must implement in order to be saved.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::{Entry, StorageArea, Store, StoreError};
use crate::work::state::Work;

/// The part of the [`Work`] that one entry stores. `name` tells the entries of one area apart.
pub trait Part: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    const AREA: StorageArea;

    /// The names of the entries that belong to this page's work. Most parts have one, named after the opened link.
    fn names(link_name: &str, _store: &Store, _work: &Work) -> Vec<String> {
        vec![link_name.to_owned()]
    }

    /// Reads an entry's text. A part whose shape has changed reads its earlier versions here too.
    fn read(text: &str) -> Result<Entry<Self>, StoreError> {
        Entry::read(Self::AREA, text)
    }

    fn of(work: &Work, name: &str) -> Self;

    /// Replaces this part of the work with `self`. If `self` is damaged, changes nothing and returns `None`.
    fn restore(self, work: &mut Work, name: &str) -> Option<()>;

    /// Adds another tab's version to the work. `before` is what the entry held when this page last saw it.
    fn merge_into(self, work: &mut Work, name: &str, before: Option<&Self>);

    /// Finishes restoring an entry that an earlier release wrote, given its version and its text.
    fn migrate(_work: &mut Work, _version: u32, _text: &str) {}
}
