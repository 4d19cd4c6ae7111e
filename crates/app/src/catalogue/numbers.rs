//! Numbers, as they are shown.

use crate::say;

/// "12,345".
pub fn grouped(value: u64) -> String {
    // A slot's quantity is a float, which would round a large seed.
    match u32::try_from(value) {
        Ok(value) => say!(value_alone, value),
        Err(_) => {
            say!(number_groups, higher = grouped(value / 1000), lowest = format!("{:03}", value % 1000))
        }
    }
}

/// A decimal that is written with a point, with the language's mark in its place.
pub fn with_decimal_mark(decimal: &str) -> String {
    decimal.replace('.', &say!(decimal_mark))
}

pub const LONGEST_NUMBER: usize = 9;

/// Rounds a number of more than [`LONGEST_NUMBER`] digits to a form like "7.94×10⁹".
pub fn shortened(digits: &str) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    if let Some(size) = digits.strip_prefix('−') {
        return format!("−{}", shortened(size));
    }
    if digits.len() <= LONGEST_NUMBER {
        return digits.to_owned();
    }
    let first_four = digits.bytes().take(4).fold(0, |value, digit| 10 * value + usize::from(digit - b'0'));
    let (hundredths, power) = match (first_four + 5) / 10 {
        1000 => (100, digits.len()),
        rounded => (rounded, digits.len() - 1),
    };
    let power: String = power.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
    format!("{}{}{:02}×10{power}", hundredths / 100, say!(decimal_mark), hundredths % 100)
}
