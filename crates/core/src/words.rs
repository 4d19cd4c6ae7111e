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

/// "7.94×10⁹", rounded, for more than [`LONGEST_NUMBER`] digits.
pub fn shortened(digits: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if digits.len() <= LONGEST_NUMBER {
        return digits.to_owned();
    }
    let first_four = digits.bytes().take(4).fold(0, |value, digit| 10 * value + usize::from(digit - b'0'));
    let (hundredths, power) = match (first_four + 5) / 10 {
        1000 => (100, digits.len()),
        rounded => (rounded, digits.len() - 1),
    };
    let power: String = power.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
    format!("{}.{:02}×10{power}", hundredths / 100, hundredths % 100)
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
