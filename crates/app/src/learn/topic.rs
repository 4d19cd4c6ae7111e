//! The pages of Learn. Their names stand in links, and are permanent.

use serde::{Deserialize, Serialize};

use crate::link::Keyword;

macro_rules! topics {
    ($($topic:ident $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Topic {
            $($topic,)+
        }

        impl Keyword for Topic {
            const WORDS: &'static [(Self, &'static [&'static str])] = &[$((Self::$topic, &[$name])),+];
        }

        impl Topic {
            pub(super) const fn source(self) -> &'static str {
                match self {
                    $(Self::$topic => include_str!(concat!("../../lessons/", $name, ".md")),)+
                }
            }

            /// This and the title are read while compiling, so that the page need not carry the lessons.
            pub fn steps(self) -> usize {
                match self {
                    $(Self::$topic => const { count_steps(Self::$topic.source()) },)+
                }
            }

            pub fn title(self) -> &'static str {
                let line: &[u8] = match self {
                    $(Self::$topic => &const { first_line(Self::$topic.source()) },)+
                };
                str::from_utf8(line).unwrap_or_default().trim_ascii_end()
            }
        }
    };
}

topics! {
    Rules "rules",
    StrategyOne "strategy-1",
    StrategyTwo "strategy-2",
    Four "four",
    Breaker "breaker",
    WrapAround "wrap-around",
    RedCards "red-cards",
    ChangeTheRules "change-the-rules",
    Teachers "teachers",
    About "about",
}

impl Topic {
    pub fn lessons() -> impl Iterator<Item = Self> {
        Self::all().filter(|topic| topic.steps() > 1)
    }
}

const fn count_steps(source: &str) -> usize {
    let (mut rest, mut steps) = (source.as_bytes(), 1);
    while let [_, tail @ ..] = rest {
        steps += matches!(rest, [b'\n', b'-', b'-', b'-', ..]) as usize;
        rest = tail;
    }
    steps
}

/// Padded with spaces.
const fn first_line(source: &str) -> [u8; 40] {
    let (mut line, mut place) = ([b' '; 40], 0);
    while source.as_bytes()[place] != b'\n' {
        line[place] = source.as_bytes()[place];
        place += 1;
    }
    line
}
