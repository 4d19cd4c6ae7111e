//! Text that must stay text in a spreadsheet.

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// An apostrophe goes before whatever a spreadsheet would take for a formula, a number, a date or a truth value.
pub fn as_text(text: &str) -> String {
    let small = text.to_lowercase();
    let may_be_a_date = MONTHS.iter().any(|month| small.starts_with(month))
        && small.ends_with(|last: char| last.is_numeric());
    let is_safe = text.chars().next().is_none_or(char::is_alphabetic)
        && !may_be_a_date
        && !["true", "false"].contains(&small.as_str());
    if is_safe { text.to_owned() } else { format!("'{text}") }
}
