//! Tests of the whole workspace's source: what the compiler does not check, and a reader relies on.

mod catalogue;
mod imports;

use std::fs;
use std::path::{Path, PathBuf};

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Every file under a folder, however deep.
fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

/// The `src` folder of each crate.
fn sources() -> Vec<PathBuf> {
    fs::read_dir(workspace().join("crates")).unwrap().map(|entry| entry.unwrap().path().join("src")).collect()
}
