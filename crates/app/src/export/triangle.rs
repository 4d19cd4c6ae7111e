//! A triangle as a file. Each format gives its bytes a row at a time, so that nothing is held whole.

use std::iter;

use turnwise_core::cards::{DECK_RANGE, GASKET_ROWS_RANGE, SignedEntry, difference_rows, triangle};

use super::error::ExportError;
use super::format::Format;
use super::writer::{Pieces, Writer, is_exception};
use super::{csv, gasket, json, latex, markdown, svg, text};
use crate::page::TriangleSetup;
use crate::triangle::Notation;

/// The page holds the whole file in memory, and a file grows as the cube of its rows.
const MOST_ROWS_IN_THE_PAGE: usize = 300;
/// More rows would not be legible on one sheet.
const MOST_ROWS_IN_LATEX: usize = 30;
/// With every digit written, a picture of this many rows is already nearly 30,000 pixels wide.
const MOST_ROWS_IN_SVG: usize = 100;
/// More rows would be blurred on the largest canvas that a phone allows.
const MOST_ROWS_IN_A_POSTER: usize = 30;

/// Where an exported file goes: into the page's memory, or to a stream, which can take more rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Page,
    Stream,
}

/// Whether the file holds a gasket's remainders, and not the exact numbers.
pub fn shows_remainders(setup: &TriangleSetup, format: Format) -> bool {
    format == Format::Png || (format == Format::Text && setup.show == Notation::Gasket)
}

/// The file, in about as many pieces as it has rows. One that would be too large is refused at once.
pub fn export(
    setup: &TriangleSetup,
    format: Format,
    destination: Destination,
) -> Result<Pieces<'_>, ExportError> {
    check_rows(setup, format, destination)?;
    let writer: Box<dyn Writer> = match format {
        Format::Png => return gasket::picture(setup),
        Format::Text if shows_remainders(setup, format) => return Ok(gasket::text(setup)),
        Format::Text => Box::new(text::Text::new(setup)),
        Format::Json => Box::new(json::Json(setup)),
        Format::Csv => Box::new(csv::Csv(setup)),
        Format::Markdown => Box::new(markdown::Markdown(setup)),
        Format::Latex | Format::LatexFragment => {
            Box::new(latex::Latex { setup, is_fragment: format == Format::LatexFragment })
        }
        Format::Svg => Box::new(svg::Svg::new(setup)),
        Format::Tikz => return Err(ExportError::NoSuchFormat { format }),
    };
    let rows_then_end = rows_of(setup)?.take(setup.rows).map(Some).chain([None]);
    let head = format.in_its_language(|| writer.head());
    let mut any_exception = false;
    let rest = rows_then_end.map(move |row| match row {
        Some(entries) => {
            any_exception |= entries.iter().any(is_exception);
            format.in_its_language(|| writer.row(&entries))
        }
        None => format.in_its_language(|| writer.foot(any_exception)),
    });
    Ok(Box::new(iter::once(head).chain(rest).map(|text| Ok(text.into_bytes()))))
}

fn rows_of(setup: &TriangleSetup) -> Result<Box<dyn Iterator<Item = Vec<SignedEntry>>>, ExportError> {
    let rows = |rules, ending| triangle(rules, ending).map_err(|_| ExportError::NoSuchPlayer);
    let own = rows(&setup.rules, setup.ending)?;
    Ok(match &setup.subtracted() {
        Some(other) => Box::new(difference_rows(own, rows(&other.rules, other.ending)?)),
        None => Box::new(own.map(|row| row.into_iter().map(SignedEntry::from).collect())),
    })
}

/// The SVG from which the page paints a triangle of numbers as a PNG.
pub fn poster(setup: &TriangleSetup) -> Result<Vec<u8>, ExportError> {
    if setup.rows > MOST_ROWS_IN_A_POSTER {
        return Err(ExportError::TooManyRows {
            format: Format::Png,
            rows: setup.rows,
            limit: MOST_ROWS_IN_A_POSTER,
        });
    }
    let pieces: Result<Vec<_>, _> = export(setup, Format::Svg, Destination::Page)?.collect();
    Ok(pieces?.concat())
}

fn check_rows(setup: &TriangleSetup, format: Format, destination: Destination) -> Result<(), ExportError> {
    let rows = setup.rows;
    let limit = match format {
        _ if shows_remainders(setup, format) => *GASKET_ROWS_RANGE.end(),
        Format::Latex | Format::LatexFragment => MOST_ROWS_IN_LATEX,
        Format::Svg => MOST_ROWS_IN_SVG,
        _ if destination == Destination::Page && rows > MOST_ROWS_IN_THE_PAGE => {
            return Err(ExportError::TooManyRowsForThePage { format, rows, limit: MOST_ROWS_IN_THE_PAGE });
        }
        _ => *DECK_RANGE.end(),
    };
    if rows > limit { Err(ExportError::TooManyRows { format, rows, limit }) } else { Ok(()) }
}
