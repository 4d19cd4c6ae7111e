//! Triangles, tables of cases and figures, as files.

mod case_rows;
mod cases;
mod csv;
mod error;
mod experiment_file;
mod figures;
mod format;
mod gasket;
mod json;
mod latex;
mod markdown;
mod svg;
mod text;
mod triangle;
mod writer;

pub use self::cases::{export_cases, export_least};
pub use self::csv::import_advice;
pub use self::error::ExportError;
pub use self::experiment_file::experiment_file;
pub use self::figures::{chart_figure, position_figure};
pub use self::format::Format;
pub use self::latex::{document as latex_document, escape as latex_escape};
pub use self::triangle::{Destination, export, poster, shows_remainders};
