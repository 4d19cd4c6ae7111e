//! The words that stand for choices in links and flags.

pub trait Keyword: Copy + PartialEq + 'static {
    /// Every choice, with the word that we write and then any others that we read.
    const WORDS: &'static [(Self, &'static [&'static str])];

    fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.iter().map(|&(choice, _)| choice)
    }

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|&&(choice, _)| choice == self).map_or("", |(_, words)| words[0])
    }

    fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(_, words)| words.contains(&word)).map(|&(choice, _)| choice)
    }
}

macro_rules! keywords {
    ($($kind:ty { $($choice:expr => $($word:literal)|+),+ $(,)? })+) => {
        $(impl $crate::page::Keyword for $kind {
            const WORDS: &'static [(Self, &'static [&'static str])] = &[$(($choice, &[$($word),+])),+];
        })+
    };
}
pub(crate) use keywords;
