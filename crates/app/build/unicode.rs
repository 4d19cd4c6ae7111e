//! Cuts from Unicode's tables the little that reading a number needs. Whole, they would be a large part of
//! the page's download.

use std::fmt::Write;
use std::iter;

use regex_syntax::hir::{Class, HirKind};
use unicode_normalization::UnicodeNormalization;

use crate::Result;

pub fn source() -> Result<String> {
    let digits = ranges(r"\p{Decimal_Number}")?;
    let classes = [
        ("DIGITS", &digits),
        ("DASHES", &ranges(r"\p{Dash}")?),
        ("INVISIBLE", &ranges(r"\p{Default_Ignorable_Code_Point}")?),
    ];
    let mut source = String::new();
    for (name, class) in classes {
        writeln!(source, "const {name}: &[(char, char)] = &{class:?};")?;
    }
    writeln!(source, "const FORMS: &[(char, char, &str)] = &{:?};", forms(&digits))?;
    Ok(source)
}

/// The first and last character of each run that has a property.
fn ranges(property: &str) -> Result<Vec<(char, char)>> {
    let HirKind::Class(Class::Unicode(class)) = regex_syntax::parse(property)?.into_kind() else {
        return Err(format!("{property} is not a class").into());
    };
    Ok(class.iter().map(|range| (range.start(), range.end())).collect())
}

/// Runs of characters, each with the form of its first. Along a run, the form's last letter counts up.
fn forms(digits: &[(char, char)]) -> Vec<(char, char, String)> {
    let mut runs: Vec<(char, char, String)> = Vec::new();
    let is_digit = |letter| digits.iter().any(|&(first, last)| (first..=last).contains(&letter));
    // The planes above this hold only ideographs, tags and private characters.
    for letter in '\u{80}'..='\u{1ffff}' {
        let Some(form) = ascii_form(letter).filter(|_| !is_digit(letter)) else { continue };
        match runs.last_mut() {
            Some((first, last, start))
                if form == counted_up(start, letter as u32 - *first as u32)
                    && letter as u32 == *last as u32 + 1 =>
            {
                *last = letter;
            }
            _ => runs.push((letter, letter, form)),
        }
    }
    runs
}

/// The NFKC form in lower case, if it is one ASCII character, a number or a fraction.
fn ascii_form(letter: char) -> Option<String> {
    let form = iter::once(letter).nfkc().collect::<String>().replace('⁄', "/").to_ascii_lowercase();
    let is_number = form.bytes().all(|byte| byte.is_ascii_digit() || byte == b'/');
    (form.len() == 1 || is_number).then_some(form)
}

fn counted_up(form: &str, steps: u32) -> String {
    let mut form = form.to_owned();
    let last = form.pop().and_then(|last| char::from_u32(last as u32 + steps));
    form.extend(last);
    form
}
