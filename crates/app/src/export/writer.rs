//! What the formats of a triangle share.

use turnwise_core::cards::{SignedEntry, digits_in_row};
use turnwise_core::{CardRules, Ending};

use super::error::ExportError;
use crate::in_words::cards::rules_in_words;
use crate::page::TriangleSetup;
use crate::say;
use crate::triangle::{Notation, Written};

/// A file's bytes, a little at a time.
pub type Pieces<'a> = Box<dyn Iterator<Item = Result<Vec<u8>, ExportError>> + 'a>;

/// A format that is written as a head, then each row, and then a foot.
pub trait Writer {
    fn head(&self) -> String;
    fn row(&self, entries: &[SignedEntry]) -> String;
    fn foot(&self, any_exception: bool) -> String;
}

/// The triangle's title. It has no full stop, since it may be used as a heading.
pub fn title(setup: &TriangleSetup) -> String {
    match setup.subtracted() {
        Some(pinned) => {
            say!(export_difference, own = title_of_one(setup), other = title_of_one(&setup.showing(&pinned)))
        }
        None => title_of_one(setup),
    }
}

fn title_of_one(TriangleSetup { rules, ending, show, .. }: &TriangleSetup) -> String {
    let shows_counts = matches!(show, Notation::Numerators | Notation::Gasket);
    match ending {
        Ending::Loses(player) if shows_counts => say!(export_orders, player, rules),
        Ending::Loses(player) => say!(export_chance, player, rules),
        Ending::Draw if shows_counts => say!(export_orders_draw, rules),
        Ending::Draw => say!(export_chance_draw, rules),
    }
}

/// The title, where it stands in running text.
pub fn title_sentence(setup: &TriangleSetup) -> String {
    say!(export_title_sentence, title = title(setup))
}

/// Explains the letters in a title. Rules with their own order of turns or way to lose are described in words instead.
pub fn letters(rules: &CardRules) -> String {
    if rules.is_custom() { rules_in_words(rules) } else { say!(export_letters) }
}

pub fn is_exception(entry: &SignedEntry) -> bool {
    entry.pascal_like == Some(false)
}

/// A hyphen, and not a minus sign, since programs read these files.
pub fn sign(entry: &SignedEntry) -> &'static str {
    if entry.is_negative { "-" } else { "" }
}

pub fn written(show: Notation, entry: &SignedEntry) -> Written {
    let mut written = show.write(&entry.chance);
    written.top.insert_str(0, sign(entry));
    written
}

/// An entry as plain text, with `mark` after it if it is an exception.
pub fn marked(show: Notation, entry: &SignedEntry, mark: &str) -> String {
    let written = written(show, entry).on_one_line();
    if is_exception(entry) { written + mark } else { written }
}

/// The most characters in a top, a bottom or a decimal.
pub fn widest_number(setup: &TriangleSetup) -> usize {
    let digits =
        if setup.show == Notation::Decimals { Notation::DECIMAL_LENGTH } else { digits_in_row(setup.rows) };
    let has_signs = setup.subtracted().is_some();
    digits + usize::from(has_signs)
}
