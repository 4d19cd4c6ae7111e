//! How much is read, and why a file may give nothing. docs/reference/limits.md states the same limits.

use serde::{Deserialize, Serialize};

pub const MEGABYTE: usize = 1_000_000;
/// The largest file that is read, on its own or inside a zip.
pub const MOST_BYTES: usize = 20 * MEGABYTE;
/// The largest zip.
pub const MOST_BYTES_OF_ZIP: usize = 100 * MEGABYTE;
/// The most that a zip may hold once it is unpacked.
pub const MOST_BYTES_UNPACKED: usize = 400 * MEGABYTE;
/// The most files in a zip or a folder.
pub const MOST_FILES: usize = 20_000;
/// How many zips may lie one inside another.
pub const DEEPEST_ZIP: usize = 3;
/// The most hand-ins that are kept for an assignment, so that they fit in a browser's storage.
pub const MOST_HAND_INS: usize = 5000;

/// Why nothing is taken from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum FileRefusal {
    NoHandIn,
    TooLarge,
    TooMuchMail,
    TooManyHandIns,
    UnpacksTooLarge,
    ZipsTooDeep,
    /// The zip is damaged, has a password, or is compressed in an unusual way.
    BrokenZip,
    Workbook,
    /// The system would not give the file's contents.
    Unreadable,
}
