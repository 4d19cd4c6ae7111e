//! Picks hand-in codes out of a text. Only their letters and digits count, so line breaks, quoting and changed dashes
//! do no harm.

use mail_parser::decoders::html::html_to_text;

use crate::assignment::{CODE_END, CODE_START, HandIn, without_stray_letters};
use crate::link::is_dash;

const WORD: [u8; 8] = *b"TURNWISE";
/// The most letters that are read as one code. This is twice what a gradebook keeps, so no hand-in has more.
const MOST_LETTERS: usize = 8192;
/// A longer number after "Turnwise" is a year or a course number, and not a version.
const MOST_VERSION_DIGITS: usize = 2;
/// A title such as "TURNWISE-2 Homework" has fewer capitals after its number than this, and is not a damaged code.
const LEAST_LETTERS: usize = 9;

/// Finds the codes in a text, and rewrites each in the form that [`HandIn::from_code`] reads. Some may be damaged.
pub(super) fn codes_in(text: &str) -> impl Iterator<Item = String> {
    let starts = starts_in(text);
    (0..starts.len()).filter_map(move |place| {
        let end = starts.get(place + 1).map_or(text.len(), |next| next.after_word);
        // A code has no `<` or `&`, so reading plain text as HTML from its start leaves it as it is.
        code(&starts[place], &html_to_text(&text[starts[place].after_word..end]))
    })
}

/// A place where the word "Turnwise" appears, and so where a code may begin.
struct Start {
    after_word: usize,
    is_in_capitals: bool,
}

fn starts_in(text: &str) -> Vec<Start> {
    let mut starts = Vec::new();
    let mut latest = [0; WORD.len()];
    for (place, letter) in text.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_alphanumeric()) {
        latest.copy_within(1.., 0);
        latest[WORD.len() - 1] = letter;
        if latest.eq_ignore_ascii_case(&WORD) {
            starts.push(Start { after_word: place + 1, is_in_capitals: latest == WORD });
        }
    }
    starts
}

fn code(start: &Start, after_word: &str) -> Option<String> {
    let (gap, rest) = after_word.split_at(after_word.find(|letter: char| letter.is_ascii_alphanumeric())?);
    let (version, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    if !(1..=MOST_VERSION_DIGITS).contains(&version.len()) {
        return None;
    }
    // After a code that is cut short, the small letters of a message are no part of it.
    let belongs = |letter: &char| {
        matches!(letter, 'A'..='Z' | '2'..='7') || (letter.is_ascii_lowercase() && !start.is_in_capitals)
    };
    let letters = rest.chars().filter(char::is_ascii_alphanumeric).take_while(belongs).take(MOST_LETTERS);
    let letters = letters.collect::<String>().to_ascii_uppercase();
    let letters = without_stray_letters(version.parse().ok()?, &letters);
    let code = format!("{CODE_START}{version}-{letters}-{CODE_END}");
    // "Turnwise 1" in a sentence is not a damaged hand-in.
    let has_dash = |gap: &str| gap.chars().take_while(|letter| !letter.is_ascii_alphanumeric()).any(is_dash);
    let capitals =
        rest.bytes().filter(u8::is_ascii_alphanumeric).take_while(|letter| !letter.is_ascii_lowercase());
    let looks_like_a_code =
        start.is_in_capitals && has_dash(gap) && has_dash(rest) && capitals.count() >= LEAST_LETTERS;
    (looks_like_a_code || HandIn::from_code(&code).is_ok()).then_some(code)
}
