//! What the formats of a triangle share.

use turnwise_core::cards::digits_in_row;
use turnwise_core::{CardRules, Ending, Entry};

use super::error::ExportError;
use crate::in_words::cards::rules_in_words;
use crate::page::TriangleSetup;
use crate::say;
use crate::triangle::Notation;

/// A file's bytes, a little at a time.
pub type Pieces<'a> = Box<dyn Iterator<Item = Result<Vec<u8>, ExportError>> + 'a>;

/// A format that is written as a head, then each row, and then a foot.
pub trait Writer {
    fn head(&self) -> String;
    fn row(&self, entries: &[Entry]) -> String;
    fn foot(&self, any_exception: bool) -> String;
}

/// The triangle's title. It has no full stop, since it may be used as a heading.
pub fn title(TriangleSetup { rules, ending, show, .. }: &TriangleSetup) -> String {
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

pub fn is_exception(entry: &Entry) -> bool {
    entry.pascal_like == Some(false)
}

/// An entry as plain text, with `mark` after it if it is an exception.
pub fn marked(show: Notation, entry: &Entry, mark: &str) -> String {
    let written = show.write(&entry.chance).on_one_line();
    if is_exception(entry) { written + mark } else { written }
}

/// The most characters in a top, a bottom or a decimal.
pub fn widest_number(setup: &TriangleSetup) -> usize {
    if setup.show == Notation::Decimals { Notation::DECIMAL_LENGTH } else { digits_in_row(setup.rows) }
}
