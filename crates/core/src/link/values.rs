//! Numbers and lists, as people type and paste them.

use std::ops::RangeInclusive;

use super::{Cause, Problem};

/// What a sentence leaves stuck to the end of a link.
const CLOSING_MARKS: &[char] = &['.', ',', ';', ':', '!', ')', ']', '>', '"', '\'', '”', '’', '/', ' '];

/// Lower-case ASCII in place of full-width letters and fancy dashes, with nothing stuck to the end.
pub fn tidy(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(letter as u32 - 0xfee0),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | 'ー' => Some('-'),
        '、' => Some(','),
        '。' => Some('.'),
        '\u{200b}'..='\u{200f}' | '\u{ad}' | '\u{feff}' => None,
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    let text: String = text.chars().filter_map(plain).map(|letter| letter.to_ascii_lowercase()).collect();
    text.trim_start().trim_end_matches(CLOSING_MARKS).to_owned()
}

/// Digits, perhaps grouped in threes by commas.
pub fn whole_number(tidied: &str) -> Option<u64> {
    let grouped = tidied.split(',').skip(1).all(|group| group.len() == 3);
    tidied.replace(',', "").parse().ok().filter(|_| grouped && !tidied.starts_with(','))
}

pub fn number_within(tidied: &str, range: &RangeInclusive<usize>) -> Option<usize> {
    whole_number(tidied)
        .and_then(|number| usize::try_from(number).ok())
        .filter(|number| range.contains(number))
}

/// The items of a list. A dash that follows no item is a minus sign, and stays on its number.
pub fn items(tidied: &str) -> Vec<String> {
    let mut items = vec![String::new()];
    let mut after_item = false;
    for letter in tidied.trim_start_matches(['(', '[']).chars() {
        if matches!(letter, ',' | ';' | ' ') || (letter == '-' && after_item) {
            after_item &= letter == ' ';
            items.push(String::new());
        } else if let Some(item) = items.last_mut() {
            after_item = letter != '-';
            item.push(letter);
        }
    }
    items.retain(|item| !item.is_empty());
    items
}

pub fn read_number(
    parameter: &'static str,
    text: &str,
    range: RangeInclusive<usize>,
) -> Result<usize, Problem> {
    let cause = Cause::NotInRange { least: *range.start() as u64, most: *range.end() as u64 };
    number_within(&tidy(text), &range).ok_or_else(|| Problem::new(parameter, text, cause))
}

/// One number, or several. No item can be 0, so `1,000` is one number.
pub fn read_list(
    parameter: &'static str,
    text: &str,
    range: RangeInclusive<usize>,
) -> Result<Vec<usize>, Problem> {
    let tidied = tidy(text);
    let each: Option<Vec<usize>> = items(&tidied).iter().map(|item| number_within(item, &range)).collect();
    let cause = Cause::NotAList { least: *range.start(), most: *range.end() };
    each.filter(|numbers| !numbers.is_empty())
        .or_else(|| Some(vec![number_within(&tidied, &range)?]))
        .ok_or_else(|| Problem::new(parameter, text, cause))
}
