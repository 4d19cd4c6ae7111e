//! Triangles as files. Each format gives its text a row at a time, so that nothing is held whole.

mod json;
mod text;

use crate::cards::{CardRulesError, Entry, triangle};
use crate::link::TriangleSetup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

trait Writer {
    fn head(&mut self) -> String;
    fn row(&mut self, entries: &[Entry]) -> String;
    fn foot(&mut self) -> String;
}

/// The file, in pieces: its head, each row, and its foot.
pub fn export(setup: &TriangleSetup, format: Format) -> Result<impl Iterator<Item = String>, CardRulesError> {
    let mut writer: Box<dyn Writer> = match format {
        Format::Text => Box::new(text::Text::new(setup)),
        Format::Json => Box::new(json::Json(setup)),
    };
    let rows = triangle(&setup.rules, setup.ending)?.take(setup.rows).map(Some).chain([None]);
    let head = writer.head();
    Ok([head].into_iter().chain(rows.map(move |row| match row {
        Some(entries) => writer.row(&entries),
        None => writer.foot(),
    })))
}

fn title(setup: &TriangleSetup) -> String {
    format!("Chance that {} ({})", setup.ending, setup.rules)
}
