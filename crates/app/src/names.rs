//! Which names are the same or alike, and in what order a class is listed.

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

/// The words of a text, in small letters and without accents or punctuation. An apostrophe does not end a word.
pub fn plain_words(text: &str) -> Vec<String> {
    let is_kept = |&letter: &char| !is_combining_mark(letter) && !matches!(letter, '\'' | '’' | 'ʼ' | '`');
    let plain: String = text.nfkd().flat_map(char::to_lowercase).filter(is_kept).collect();
    plain
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    /// The names share a word, as relatives' do.
    Partly,
    /// One is part of the other, or differs by a slip of the finger.
    Close,
    /// They differ at most in accents, punctuation, and whether the surname comes first.
    Same,
}

/// A name, for comparing with names that other people or programs have written.
#[derive(Clone, Debug, Default)]
pub struct Name {
    words: Vec<String>,
    /// The letters of all its words, sorted.
    letters: Vec<char>,
}

/// Later words are ignored, so that a cell full of prose is compared as quickly as a name.
const MOST_WORDS: usize = 8;
const MOST_LETTERS: usize = 100;
const MOST_SLIPS: usize = 2;
/// A shorter name can become someone else's by one slip.
const SHORTEST_WITH_SLIPS: usize = 8;

impl Name {
    pub fn of(text: &str) -> Self {
        let mut words = plain_words(&text.chars().take(MOST_LETTERS).collect::<String>());
        words.truncate(MOST_WORDS);
        let mut letters: Vec<char> = words.concat().chars().collect();
        letters.sort_unstable();
        Self { words, letters }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Its letters with no spaces, starting from each word in turn, since some lists put the surname first.
    pub fn spellings(&self) -> impl Iterator<Item = String> {
        (0..self.words.len()).map(|start| [&self.words[start..], &self.words[..start]].concat().concat())
    }

    pub fn likeness(&self, other: &Self) -> Likeness {
        // Comparing spellings is slow, and most pairs of names are ruled out by their letters alone.
        let may_be_alike = self.has_nearly_the_letters_of(other);
        let any_spellings = |are_alike: fn(&str, &str) -> bool| {
            may_be_alike
                && self.spellings().any(|own| other.spellings().any(|theirs| are_alike(&own, &theirs)))
        };
        let has_slip = |one: &str, other: &str| {
            one.chars().count() >= SHORTEST_WITH_SLIPS && strsim::osa_distance(one, other) <= MOST_SLIPS
        };
        if self.is_empty() || other.is_empty() {
            Likeness::Different
        } else if any_spellings(|one, other| one == other) {
            Likeness::Same
        } else if self.is_part_of(other) || other.is_part_of(self) || any_spellings(has_slip) {
            Likeness::Close
        } else if self.words.iter().any(|word| word.len() > 2 && other.words.contains(word)) {
            Likeness::Partly
        } else {
            Likeness::Different
        }
    }

    /// A slip takes away at most one letter, and adds at most one.
    fn has_nearly_the_letters_of(&self, other: &Self) -> bool {
        let (mut own, mut theirs, mut shared) = (0, 0, 0);
        while own < self.letters.len() && theirs < other.letters.len() {
            let (one, another) = (self.letters[own], other.letters[theirs]);
            own += usize::from(one <= another);
            theirs += usize::from(one >= another);
            shared += usize::from(one == another);
        }
        self.letters.len().max(other.letters.len()) - shared <= MOST_SLIPS
    }

    /// "Ben C" is part of "Benjamin Carter", and "Diego" of "garcialopezdiego".
    fn is_part_of(&self, whole: &Self) -> bool {
        let is_in = |word: &String| match &whole.words[..] {
            [unspaced] => unspaced.contains(word),
            words => words.iter().any(|other| other.starts_with(word)),
        };
        self.words.iter().all(is_in)
    }
}
