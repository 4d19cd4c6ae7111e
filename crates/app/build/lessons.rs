//! Counts the steps of each lesson, which the link reader must know without fetching the file.

use std::collections::BTreeSet;
use std::fs;

use crate::Result;

/// A constant for each English lesson: `strategy-1.md` gives `STRATEGY_1`.
pub fn step_counts() -> Result<String> {
    let mut constants = BTreeSet::new();
    for file in fs::read_dir("locales/en/lessons")? {
        let file_name = file?.file_name().to_string_lossy().into_owned();
        let Some(name) = file_name.strip_suffix(".md") else { continue };
        let text = fs::read_to_string(format!("locales/en/lessons/{file_name}"))?;
        let steps = text.split("\n---").count();
        let constant = name.to_uppercase().replace('-', "_");
        constants.insert(format!("pub const {constant}: usize = {steps};\n"));
    }
    Ok(constants.into_iter().collect())
}
