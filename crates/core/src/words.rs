//! Small helpers for writing lists and numbers.

use std::fmt::{Display, Write};

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}

/// "1, 2 and 3", with `last` in place of "and".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, last: &str) -> String {
    let items: Vec<T> = items.into_iter().collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", join(rest, ", ")),
        _ => join(items, ""),
    }
}

/// "1 card", "2 cards".
pub fn count(amount: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(amount as u64), if amount == 1 { "" } else { "s" })
}

/// "12,345".
pub fn grouped(value: u64) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", grouped(value / 1000), value % 1000) }
}

pub const LONGEST_NUMBER: usize = 9;

/// "1234…789", for more than [`LONGEST_NUMBER`] digits.
pub fn shortened(digits: &str) -> String {
    match (digits.get(..4), digits.get(digits.len().saturating_sub(3)..)) {
        (Some(first), Some(last)) if digits.len() > LONGEST_NUMBER => format!("{first}…{last}"),
        _ => digits.to_owned(),
    }
}

/// "1 to 4, 7 or 9", from ascending numbers.
pub fn runs(numbers: impl Iterator<Item = usize>) -> String {
    let numbers: Vec<usize> = numbers.collect();
    let run = |run: &[usize]| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        few => few.iter().map(usize::to_string).collect(),
    };
    list(numbers.chunk_by(|a, b| a + 1 == *b).flat_map(run), "or")
}
