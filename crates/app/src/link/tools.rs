//! How each tool beside a triangle is spelt, as one value of a link.

use turnwise_core::cards::Strand;

use super::values::number_within;
use crate::page::{LONGEST_FORMULA, ROWS_OF_A_STRAND};

pub(super) fn write_strand(strand: Strand) -> String {
    match strand {
        Strand::Column(reds) => format!("column-{reds}"),
        Strand::Diagonal(blacks) => format!("diagonal-{blacks}"),
        Strand::RowSums => "row-sums".to_owned(),
        Strand::DiagonalSums => "diagonal-sums".to_owned(),
        Strand::Exceptions => "exceptions".to_owned(),
    }
}

pub(super) fn read_strand(tidied: &str) -> Option<Strand> {
    let plain = [Strand::RowSums, Strand::DiagonalSums, Strand::Exceptions];
    plain.into_iter().find(|&strand| write_strand(strand) == tidied).or_else(|| {
        match tidied.split_once('-')? {
            ("column", reds) => number_within(reds, &(1..=ROWS_OF_A_STRAND)).map(Strand::Column),
            ("diagonal", blacks) => number_within(blacks, &(0..=ROWS_OF_A_STRAND - 1)).map(Strand::Diagonal),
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
