//! Reads a chance as students write one: a fraction, a decimal or a percentage, perhaps at the end of their working.

use turnwise_core::cards::Decimal;

use crate::link::{Count, read_count, tidy};
use crate::say;

/// What may stand between the steps of some working, as in `32/70 = 16/35 ≈ 0.46`.
pub const EQUALS_SIGNS: &[char] = &['=', '＝', '≈', '≒', '≃', '≅', '~', '～'];

// Students do not always write in the page's language. Of two words that begin alike, the longer is first.
const ABOUT: &[&str] = &[
    "about",
    "approximately",
    "approx.",
    "approx",
    "around",
    "roughly",
    "aproximadamente",
    "aprox.",
    "aprox",
    "およそ",
    "約",
];
const PER_CENT: &[&str] = &["%", "percent", "per cent", "por ciento", "パーセント"];

const DECIMAL_MARKS: &[char] = &['.', ',', '·', '・', '\''];
/// What shows that the digits go on, as in `0.666…`.
const ELLIPSIS_MARKS: &[char] = &['.', '⋯', '・', '·'];
/// What may stand before a negative power of ten, as in `4.57e-1`, once spaces are gone.
const TIMES_TEN_TO_MINUS: &[&str] = &["e-", "*10^-", "x10^-", "×10^-"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedChance {
    Fraction { top: u64, bottom: u64 },
    Decimal(Decimal),
}

/// Reads a chance. If it is written in several ways, joined by equals signs, the most precise one counts: the last
/// fraction, or else the longest decimal. Returns `None` if the text does not end in a chance from 0 to 1.
pub fn read_chance(text: &str) -> Option<TypedChance> {
    let mut steps: Vec<Option<TypedChance>> = text.split(EQUALS_SIGNS).map(read_one_step).collect();
    let last = steps.pop()??;
    steps.into_iter().flatten().chain([last]).max_by_key(|chance| match chance {
        TypedChance::Fraction { .. } => u32::MAX,
        TypedChance::Decimal(decimal) => decimal.places,
    })
}

fn read_one_step(text: &str) -> Option<TypedChance> {
    let tidied = tidy(&with_fraction_signs_spelled_out(text));
    let bare = tidied.trim_start_matches(['(', '[', ' ']);
    let number = ABOUT.iter().find_map(|word| bare.strip_prefix(word)).unwrap_or(bare).trim_start();
    let own_word = say!(typed_per_cent);
    let mut per_cent_signs = PER_CENT.iter().copied().chain([own_word.as_str()]);
    let chance = match per_cent_signs.find_map(|sign| number.strip_suffix(&tidy(sign))) {
        Some(percentage) => read_percentage(percentage.trim_end()),
        None => read_fraction(number)
            .map(|(top, bottom)| TypedChance::Fraction { top, bottom })
            .or_else(|| read_decimal(number).map(TypedChance::Decimal)),
    };
    chance.filter(|chance| match chance {
        TypedChance::Fraction { top, bottom } => top <= bottom,
        TypedChance::Decimal(decimal) => decimal.is_at_most_one(),
    })
}

/// `66⅔` becomes `66 2/3`.
fn with_fraction_signs_spelled_out(text: &str) -> String {
    let spell = |letter: char| match letter {
        '¼'..='¾' | '⅐'..='⅞' => format!(" {}", tidy(&letter.to_string())),
        _ => letter.to_string(),
    };
    text.chars().map(spell).collect()
}

/// The number before a per cent sign: `45.7`, `200/3` or `66 2/3`.
fn read_percentage(text: &str) -> Option<TypedChance> {
    if let Some(Decimal { digits, places }) = read_decimal(text) {
        return Some(TypedChance::Decimal(Decimal { digits, places: places + 2 }));
    }
    let (top, bottom) = read_mixed_number(text).or_else(|| read_fraction(text))?;
    Some(TypedChance::Fraction { top, bottom: bottom.checked_mul(100)? })
}

/// Reads a fraction as its numerator and its denominator, which must not be 0.
fn read_fraction(text: &str) -> Option<(u64, u64)> {
    let Count { count, out_of } = read_count(text)?;
    Some((count, out_of.filter(|&bottom| bottom > 0)?))
}

/// `66 2/3` is 200 over 3.
fn read_mixed_number(text: &str) -> Option<(u64, u64)> {
    let (whole, fraction) = text.split_once(' ')?;
    let (top, bottom) = read_fraction(fraction)?;
    Some((whole.parse::<u64>().ok()?.checked_mul(bottom)?.checked_add(top)?, bottom))
}

/// `0.457`, `,457`, `0.457 142`, `0.457…` or `4.57e-1`.
fn read_decimal(text: &str) -> Option<Decimal> {
    let unspaced = text.replace(' ', "");
    let (number, shift) = match TIMES_TEN_TO_MINUS.iter().find_map(|sign| unspaced.split_once(sign)) {
        Some((number, exponent)) => (number, exponent.parse::<u8>().ok()?),
        None => (text.trim_end_matches(ELLIPSIS_MARKS), 0),
    };
    let (whole, part) = number.split_once(DECIMAL_MARKS).unwrap_or((number, ""));
    let is_grouped_in_threes = part.rsplit(' ').skip(1).all(|group| group.len() == 3);
    let part = part.replace(' ', "");
    let digits = format!("{whole}{part}");
    if !is_grouped_in_threes || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(Decimal { digits: digits.parse().ok()?, places: u32::try_from(part.len()).ok()? + u32::from(shift) })
}
