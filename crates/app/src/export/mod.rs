//! Triangles as files. Each format gives its bytes a row at a time, so that nothing is held whole.

mod case_rows;
mod cases;
mod csv;
mod experiment_file;
mod format_words;
mod gasket;
mod json;
mod latex;
mod markdown;
mod svg;
mod text;

use serde::{Deserialize, Serialize};

pub use self::cases::export_cases;
pub use self::csv::import_advice;
pub use self::experiment_file::experiment_file;
use crate::link::TriangleSetup;
use crate::words::{grouped, join};
use turnwise_core::cards::{
    CardRulesError, DECK_RANGE, Entry, GASKET_ROWS_RANGE, Notation, digits_in_row, triangle,
};

const MOST_ROWS_IN_THE_PAGE: usize = 300;
const LAYOUT_NOTE: &str = "Row n is a deck of n cards; its entries have m = 1 to n red cards.";
const EXCEPTION_NOTE: &str = "Its top is not the sum of the two tops above it.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Text,
    Json,
    Csv,
    Markdown,
    Latex,
    Svg,
    Png,
}

impl Format {
    pub fn name(self) -> &'static str {
        ["Text", "JSON", "CSV", "Markdown", "LaTeX", "SVG", "PNG"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["txt", "json", "csv", "md", "tex", "svg", "png"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Which must hold the whole file in memory.
    Page,
    Stream,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{} can hold {} rows{}, and this triangle has {}. Ask for fewer rows{}.", format.name(),
        grouped(*limit as u64),
        if *only_in_the_page { " in the page" } else { "" }, grouped(*rows as u64),
        if *only_in_the_page { ", or use the command line" } else { "" })]
    TooManyRows { format: Format, rows: usize, limit: usize, only_in_the_page: bool },
    #[error(transparent)]
    Rules(#[from] CardRulesError),
    #[error("The picture could not be made: {0}.")]
    Picture(#[from] png::EncodingError),
}

trait Writer {
    fn head(&mut self) -> String;
    fn row(&mut self, entries: &[Entry]) -> String;
    fn foot(&mut self, any_exception: bool) -> String;
}

pub type Pieces<'a> = Box<dyn Iterator<Item = Result<Vec<u8>, ExportError>> + 'a>;

/// The file, in about as many pieces as it has rows.
pub fn export(
    setup: &TriangleSetup,
    format: Format,
    destination: Destination,
) -> Result<Pieces<'_>, ExportError> {
    let is_picture = format == Format::Png || (format, setup.show) == (Format::Text, Notation::Gasket);
    let (limit, only_in_the_page) = match (format, destination) {
        _ if is_picture => (*GASKET_ROWS_RANGE.end(), false),
        (Format::Latex, _) => (30, false),
        (Format::Svg, _) => (100, false),
        (_, Destination::Page) => (MOST_ROWS_IN_THE_PAGE, true),
        (_, Destination::Stream) => (*DECK_RANGE.end(), false),
    };
    if setup.rows > limit {
        return Err(ExportError::TooManyRows { format, rows: setup.rows, limit, only_in_the_page });
    }
    let mut writer: Box<dyn Writer> = match format {
        Format::Png => return gasket::picture(setup),
        Format::Text if is_picture => return Ok(gasket::text(setup)),
        Format::Text => Box::new(text::Text::new(setup)),
        Format::Json => Box::new(json::Json(setup)),
        Format::Csv => Box::new(csv::Csv(setup)),
        Format::Markdown => Box::new(markdown::Markdown(setup)),
        Format::Latex => Box::new(latex::Latex(setup)),
        Format::Svg => Box::new(svg::Svg(setup)),
    };
    let rows = triangle(&setup.rules, setup.ending)?.take(setup.rows).map(Some).chain([None]);
    let (head, mut any_exception) = (writer.head(), false);
    let rest = rows.map(move |row| match row {
        Some(entries) => {
            any_exception |= entries.iter().any(is_exception);
            writer.row(&entries)
        }
        None => writer.foot(any_exception),
    });
    Ok(Box::new([head].into_iter().chain(rest).map(|text| Ok(text.into_bytes()))))
}

fn title(setup: &TriangleSetup) -> String {
    let shown = if matches!(setup.show, Notation::Numerators | Notation::Gasket) {
        "Orders in which"
    } else {
        "Chance that"
    };
    format!("{shown} {} ({})", setup.ending, setup.rules)
}

fn is_exception(entry: &Entry) -> bool {
    entry.pascal_like == Some(false)
}

fn on_one_line(setup: &TriangleSetup, entry: &Entry) -> String {
    let (top, bottom) = setup.show.write(&entry.chance);
    join([Some(top), bottom].into_iter().flatten(), "/")
}

/// The most characters in a top, a bottom or a decimal.
fn widest_number(setup: &TriangleSetup) -> usize {
    if setup.show == Notation::Decimals {
        2 + usize::from(Notation::PLACES)
    } else {
        digits_in_row(setup.rows)
    }
}
