//! The parameters' names, and slips in typing them.

use super::values::{items, tidy, whole_number};
use crate::page::{Keyword, View};
use crate::triangle::Notation;

const IN_EVERY_VIEW: &[&str] = &["view", "embed", "lock", "theme", "lang", "rules"];

/// Many trackers' names are one letter away from a name this short, so only doubled or swapped letters count as slips.
const SHORT_LENGTH: usize = 3;
/// A name this long is seldom one letter away from another program's.
const DISTINCTIVE_LENGTH: usize = 5;

impl View {
    fn own_parameters(self) -> &'static [&'static str] {
        match self {
            Self::Play => &[
                "n", "k", "board", "first", "creator", "breaker", "moves", "start", "at", "watch", "hints",
                "seed",
            ],
            Self::Challenges => &["challenge", "moves", "at", "watch", "hints", "seed"],
            Self::Cases => &["n", "k", "board", "first", "blank", "seconds", "strategy"],
            Self::Triangle => &[
                "p", "s", "g", "s1", "s2", "g1", "g2", "order", "lose", "v", "rows", "show", "mod", "n", "m",
                "diagonal", "pin", "compare", "sequence", "formula",
            ],
            Self::Cards => &[
                "p", "s", "g", "s1", "s2", "g1", "g2", "order", "lose", "n", "m", "seed", "drawn", "deals",
                "sample", "guess",
            ],
            Self::Learn => &["lesson", "step", "puzzle", "n", "k", "board", "first", "moves"],
            Self::Teaching(tool) if tool.is_on_paper() => &["ready", "set", "versions"],
            Self::Teaching(_) => &["ready", "set"],
        }
    }

    /// Whether this view reads the parameter.
    pub fn reads(self, name: &str) -> bool {
        IN_EVERY_VIEW.contains(&name) || self.own_parameters().contains(&name)
    }
}

fn all_names() -> impl Iterator<Item = &'static str> {
    View::all().flat_map(View::own_parameters).chain(IN_EVERY_VIEW).copied()
}

/// Whether some view reads the parameter.
pub fn is_parameter(name: &str) -> bool {
    View::all().any(|view| view.reads(name))
}

/// The parameter that an unknown name seems meant for.
pub(super) fn near_miss(name: &str, value: &str) -> Option<&'static str> {
    if is_parameter(name) {
        return None;
    }
    // Strip stray punctuation, as in `--k=4`. Keep `_`, since trackers' names often begin with it.
    let bare = name.trim_matches(|letter: char| letter.is_ascii_punctuation() && letter != '_');
    let value = tidy(value);
    all_names().find(|&known| known == bare).or_else(|| {
        all_names().find(|&known| {
            is_mistyped(bare, &value, known) || (value.is_empty() && lacks_equals(bare, known))
        })
    })
}

fn is_mistyped(name: &str, value: &str, known: &str) -> bool {
    if known.len() <= SHORT_LENGTH {
        let has_the_same_letters = name.chars().all(|letter| known.contains(letter))
            && known.chars().all(|letter| name.contains(letter));
        return has_the_same_letters && is_like_ours(value);
    }
    let is_one_slip_away = name.len().abs_diff(known.len()) <= 2 && strsim::osa_distance(name, known) == 1;
    is_one_slip_away && (known.len() >= DISTINCTIVE_LENGTH || is_like_ours(value))
}

/// Whether `text` is a known name and a value with no `=` between them, as in `k4` or `first:breaker`.
fn lacks_equals(text: &str, known: &str) -> bool {
    text.strip_prefix(known).is_some_and(|rest| rest.starts_with([':', ' ']) || is_numbers(rest))
}

/// Whether one of the parameters with short names could have this value. `mode=dark` and `loc=en` are not ours.
fn is_like_ours(value: &str) -> bool {
    let is_word = bool::from_word(value).is_some()
        || View::from_word(value).is_some()
        || Notation::from_word(value).is_some();
    is_numbers(value) || (is_word && !value.is_empty())
}

fn is_numbers(text: &str) -> bool {
    let items = items(text);
    !items.is_empty() && items.iter().all(|item| whole_number(item).is_some())
}
