//! Writes the source that comes from data: the catalogue's messages as types, the lessons' lengths, and a little of
//! Unicode.

mod catalogue;
mod lessons;
mod unicode;

use std::path::PathBuf;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("unicode.rs"), unicode::source()?)?;
    fs::write(out.join("step_counts.rs"), lessons::step_counts()?)?;
    let english = catalogue::read("en")?;
    fs::write(out.join("messages.rs"), catalogue::source(&english)?)?;
    fs::write(out.join("english.ftl"), english)?;
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed=locales/en");
    Ok(())
}
