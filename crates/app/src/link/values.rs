//! Numbers and lists, as people type and paste them.

use std::ops::RangeInclusive;

use super::unicode::to_plain;
use super::{Cause, Problem};
use crate::say;

/// What a sentence leaves stuck to the end of a link.
const CLOSING_MARKS: &[char] =
    &['.', ',', ';', ':', '!', '?', ')', ']', '}', '>', '"', '\'', '”', '»', '」', '/', ' '];

const GROUP_MARKS: &[char] = &[',', ' ', '\''];

/// The words that may stand between a count and its total, whatever the page's language. Where two begin alike, the
/// longer comes first.
const OUT_OF: &[&str] = &[
    "/",
    " out of the ",
    " out of every ",
    " out of ",
    " of the ",
    " of ",
    " in every ",
    " in ",
    " over ",
    " de cada ",
    " de las ",
    " de ",
    " entre ",
    " sobre ",
];
/// Japanese puts the total first.
const AFTER_TOTAL: &[&str] = &["分の", "通り中"];

/// Plain lower-case text, with nothing stuck to the end.
pub fn tidy(text: &str) -> String {
    to_plain(text).trim_start().trim_end_matches(CLOSING_MARKS).to_owned()
}

/// Digits, perhaps grouped in threes. A setting is never a decimal, so points group its digits in every language, and
/// a link has one meaning.
pub fn whole_number(tidied: &str) -> Option<u64> {
    if tidied.starts_with('0') { grouped_digits(tidied) } else { grouped_digits(&tidied.replace('.', " ")) }
}

/// A whole number where a decimal could be typed too. Points group its digits only if they are not the decimal mark.
fn whole_and_not_decimal(tidied: &str) -> Option<u64> {
    if say!(decimal_mark) == "." { grouped_digits(tidied) } else { whole_number(tidied) }
}

fn grouped_digits(tidied: &str) -> Option<u64> {
    // 0,457 is a decimal, and not 457.
    let starts_well = !tidied.starts_with(GROUP_MARKS) && !tidied.starts_with("0,");
    let is_grouped_well = starts_well && tidied.split(GROUP_MARKS).skip(1).all(|group| group.len() == 3);
    tidied.replace(GROUP_MARKS, "").parse().ok().filter(|_| is_grouped_well)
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

/// An answer to "how many?".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub count: u64,
    pub out_of: Option<u64>,
}

/// Like `24`, `24 orders`, `3/7` or `24 of 56`.
pub fn read_count(text: &str) -> Option<Count> {
    let tidied = tidy(text);
    let unbracketed = tidied.trim_start_matches(['(', '[']);
    let numbers = unbracketed.trim_end_matches(|letter: char| letter.is_alphabetic() || letter == ' ');
    let count_first = OUT_OF.iter().find_map(|words| numbers.split_once(words));
    let total_first = AFTER_TOTAL.iter().find_map(|words| numbers.split_once(words));
    let both = count_first.or(total_first.map(|(total, count)| (count, total)));
    let Some((count, total)) = both.or_else(|| count_and_total(numbers)) else {
        return Some(Count { count: whole_and_not_decimal(numbers)?, out_of: None });
    };
    Some(Count {
        count: whole_and_not_decimal(count.trim())?,
        out_of: Some(whole_and_not_decimal(total.trim())?),
    })
}

/// Splits a text into a count and a total by the wording of the page's language, which may put the total first.
fn count_and_total(tidied: &str) -> Option<(&str, &str)> {
    let example = tidy(&say!(typed_count_of_total, count = "1", total = "2"));
    let (first, second) = tidied.split_once(example.trim_matches(['1', '2']))?;
    Some(if example.starts_with('1') { (first, second) } else { (second, first) })
}

/// A number that need not be whole, and the letters after it: `0.5`, `0,5 s` or `1 000M`.
pub fn read_amount(text: &str) -> Option<(f64, String)> {
    let tidied = tidy(text);
    let (number, unit) = tidied.split_at(tidied.trim_end_matches(char::is_alphabetic).len());
    let number = number.trim_end();
    let amount = match whole_and_not_decimal(number) {
        Some(whole) if !number.starts_with('0') => whole as f64,
        _ => number.replace(',', ".").parse().ok()?,
    };
    Some((amount, unit.to_owned()))
}
