//! Gives each message of the English catalogue a struct with a field for each slot, so that a missing key or slot
//! does not compile.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

use crate::Result;

/// All of a language's files as one text. Each is parsed first, so that an error names its file.
pub fn read(language: &str) -> Result<String> {
    let mut paths = BTreeSet::new();
    for file in fs::read_dir(format!("locales/{language}"))? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            paths.insert(path);
        }
    }
    let mut catalogue = String::new();
    for path in paths {
        let text = fs::read_to_string(&path)?;
        if let Err((_, errors)) = parse(text.as_str()) {
            let line = text[..errors[0].pos.start].lines().count();
            return Err(format!("{}, line {line}: {}", path.display(), errors[0]).into());
        }
        writeln!(catalogue, "{text}")?;
    }
    Ok(catalogue)
}

pub fn source(catalogue: &str) -> Result<String> {
    let resource = parse(catalogue).map_err(|(_, errors)| errors[0].to_string())?;
    let mut source = String::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        let mut slots = BTreeSet::new();
        add_slots(message.value.as_ref().ok_or(format!("{key} has no text"))?, &mut slots)
            .map_err(|reason| format!("{key} {reason}"))?;
        let lifetime = if slots.is_empty() { "" } else { "<'a>" };
        let fields: String = slots.iter().map(|slot| format!("pub {slot}: &'a dyn Fill, ")).collect();
        let filled: String = slots.iter().map(|slot| format!("({slot:?}, self.{slot}), ")).collect();
        writeln!(source, "pub struct {key}{lifetime} {{ {fields}}}")?;
        writeln!(source, "impl{lifetime} {key}{lifetime} {{")?;
        writeln!(source, "    #[inline] pub fn say(self) -> String {{ format({key:?}, &[{filled}]) }}\n}}")?;
    }
    Ok(source)
}

fn add_slots<'a>(pattern: &Pattern<&'a str>, slots: &mut BTreeSet<&'a str>) -> Result<()> {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(inline) => slots.extend(slot_of(inline)?),
            Expression::Select { selector, variants } => {
                slots.extend(slot_of(selector)?);
                for variant in variants {
                    add_slots(&variant.value, slots)?;
                }
            }
        }
    }
    Ok(())
}

fn slot_of<'a>(expression: &InlineExpression<&'a str>) -> Result<Option<&'a str>> {
    match expression {
        InlineExpression::VariableReference { id } => Ok(Some(id.name)),
        InlineExpression::StringLiteral { .. } => Ok(None),
        _ => Err("may hold only slots, selectors and string literals".into()),
    }
}
