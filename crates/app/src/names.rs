//! Which names are the same, and in what order a class is listed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Names that differ only in capitals, spaces or the encoding of their letters have the same key. Keys sort as a
/// dictionary does, with accents deciding only between names that are otherwise alike.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct NameKey {
    without_accents: String,
    with_accents: String,
}

impl NameKey {
    pub fn of(name: &str) -> Self {
        let with_accents: String =
            name.nfkd().flat_map(char::to_lowercase).filter(|letter| !letter.is_whitespace()).collect();
        Self {
            without_accents: with_accents.chars().filter(|&letter| !is_combining_mark(letter)).collect(),
            with_accents,
        }
    }
}
