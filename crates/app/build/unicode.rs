//! Writes three of Unicode's classes of characters as small tables, so that the page need not carry a regex engine.

use std::fmt::Write;

use regex_syntax::hir::{Class, HirKind};

use crate::Result;

pub fn source() -> Result<String> {
    let classes = [
        ("DIGITS", r"\p{Decimal_Number}"),
        ("DASHES", r"\p{Dash}"),
        ("INVISIBLE", r"\p{Default_Ignorable_Code_Point}"),
    ];
    let mut source = String::new();
    for (name, property) in classes {
        writeln!(source, "const {name}: &[(char, char)] = &{:?};", ranges(property)?)?;
    }
    Ok(source)
}

/// The first and last character of each run that has a property.
fn ranges(property: &str) -> Result<Vec<(char, char)>> {
    let HirKind::Class(Class::Unicode(class)) = regex_syntax::parse(property)?.into_kind() else {
        return Err(format!("{property} is not a class").into());
    };
    Ok(class.iter().map(|range| (range.start(), range.end())).collect())
}
