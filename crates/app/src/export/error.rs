//! Why a triangle could not be exported.

use super::format::Format;
use crate::say;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{}", say!(export_too_many, format = format.name(), limit, rows))]
    TooManyRows { format: Format, rows: usize, limit: usize },
    #[error("{}", say!(export_too_many_here, format = format.name(), limit, rows))]
    TooManyRowsForThePage { format: Format, rows: usize, limit: usize },
    #[error("{}", say!(export_no_such_format, format = format.name()))]
    NoSuchFormat { format: Format },
    #[error("{}", say!(export_no_such_player))]
    NoSuchPlayer,
    #[error("{}", say!(export_no_picture))]
    Picture(#[from] png::EncodingError),
}
