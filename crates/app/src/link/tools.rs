//! How each tool beside a triangle is spelt, as one value of a link.

use turnwise_core::cards::TopsSequence;

use super::values::number_within;
use crate::page::{LONGEST_FORMULA, ROWS_OF_A_SEQUENCE};

pub(super) fn write_sequence(sequence: TopsSequence) -> String {
    match sequence {
        TopsSequence::Column(reds) => format!("column-{reds}"),
        TopsSequence::Diagonal(blacks) => format!("diagonal-{blacks}"),
        TopsSequence::RowSums => "row-sums".to_owned(),
        TopsSequence::DiagonalSums => "diagonal-sums".to_owned(),
        TopsSequence::Exceptions => "exceptions".to_owned(),
    }
}

pub(super) fn read_sequence(tidied: &str) -> Option<TopsSequence> {
    let plain = [TopsSequence::RowSums, TopsSequence::DiagonalSums, TopsSequence::Exceptions];
    plain.into_iter().find(|&sequence| write_sequence(sequence) == tidied).or_else(|| {
        match tidied.split_once('-')? {
            ("column", reds) => number_within(reds, &(1..=ROWS_OF_A_SEQUENCE)).map(TopsSequence::Column),
            ("diagonal", blacks) => {
                number_within(blacks, &(0..=ROWS_OF_A_SEQUENCE - 1)).map(TopsSequence::Diagonal)
            }
            _ => None,
        }
    })
}

/// Anything but a digit or a small letter becomes its code point, in hexadecimal between two dashes.
pub(super) fn write_text(text: &str) -> String {
    let spelt = |letter: char| match letter {
        '0'..='9' | 'a'..='z' => letter.to_string(),
        _ => format!("-{:x}-", u32::from(letter)),
    };
    text.chars().map(spelt).collect()
}

pub(super) fn read_text(tidied: &str) -> Option<String> {
    let mut text = String::new();
    for (place, piece) in tidied.split('-').enumerate() {
        if place % 2 == 0 {
            text += piece;
        } else {
            text.push(char::from_u32(u32::from_str_radix(piece, 16).ok()?)?);
        }
    }
    Some(text).filter(|text| text.chars().count() <= LONGEST_FORMULA)
}
