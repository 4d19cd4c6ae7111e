//! Reads the link that a command is given. The page shows how it understood a link, but a command's answer is taken on
//! trust, so a link that might mean something else is refused here.

use turnwise_app::link::{Fields, is_parameter};

use crate::failure::{Failure, warn};

pub fn read(text: &str) -> Result<Fields, Failure> {
    let links = text.split_whitespace().filter(|word| word.starts_with('?') || word.contains("://"));
    if links.count() > 1 {
        return Err(Failure::bad_input("That is more than one link. Give one to each command."));
    }
    let fields = unwrapped(text)?;
    // The link reader refuses a near miss, and says what may have been meant.
    let has_near_miss = fields.near_misses().next().is_some();
    let asks_for_defaults = text.trim() == "?";
    if has_settings(&fields) || has_near_miss || asks_for_defaults {
        return Ok(fields);
    }
    if is_front_page(text.trim()) {
        warn("The link has no settings, so the defaults are used.");
        return Ok(fields);
    }
    Err(Failure::bad_input(format!(
        "{text:?} is not a link with Turnwise's settings. Copy the link from the page, or give flags, like --n 13."
    )))
}

fn has_settings(fields: &Fields) -> bool {
    fields.iter().any(|(name, _)| is_parameter(name))
}

fn is_front_page(text: &str) -> bool {
    text.contains("://")
        && !text.contains(['?', '#', '%', '='])
        && (text.ends_with('/') || text.ends_with(".html"))
}

/// Reads a link's fields. A mail scanner's link holds ours, escaped, in a parameter, and may itself be wrapped.
fn unwrapped(text: &str) -> Result<Fields, Failure> {
    let outer = Fields::parse(text).map_err(|problem| vec![problem])?;
    // An address that follows our settings is a tracker's note of where the link was found.
    let before_settings = outer.iter().take_while(|(name, _)| !is_parameter(name));
    for (_, address) in before_settings.filter(|(_, value)| value.contains("://")) {
        let inner = unwrapped(address)?;
        if !has_settings(&inner) {
            continue;
        }
        if has_settings(&outer) {
            return Err(Failure::bad_input(
                "This link holds another, and both have settings. Open it, and copy the link from the page.",
            ));
        }
        return Ok(inner);
    }
    Ok(outer)
}
