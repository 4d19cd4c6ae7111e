//! Splits a link into names and values, undoing what mail, chat and editors do to it.

use super::names::{is_parameter, near_miss};
use super::unicode::to_plain;
use super::values::tidy;
use super::{Cause, Problem};

const LONGEST_LINK: usize = 8000;

/// Named values, not yet checked. A later one beats an earlier one of the same name.
#[derive(Clone, Debug, Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Parses a whole link, or the part of one from its `?` or `#`.
    pub fn parse(link: &str) -> Result<Self, Problem> {
        if link.chars().nth(LONGEST_LINK).is_some() {
            return Err(Problem::new("link", "", Cause::LinkTooLong { limit: LONGEST_LINK }));
        }
        let link = link.trim().replace("&#038;", "&").replace("&#38;", "&").replace(['\r', '\n'], "");
        let (before_fragment, fragment) = link.split_once('#').unwrap_or((&link, ""));
        let query = match before_fragment.split_once('?') {
            Some((_, query)) => query,
            None if before_fragment.contains('/') => "",
            None => before_fragment,
        };
        let mut fields = Self::default();
        for part in [fragment, query] {
            fields.add_all(part);
        }
        Ok(fields)
    }

    fn add_all(&mut self, query: &str) {
        for (name, value) in form_urlencoded::parse(query.replace(['?', '#'], "&").as_bytes()) {
            let plain_name = to_plain(&name);
            if value.is_empty() && plain_name.contains('=') {
                // The separators themselves were escaped, or typed in full width.
                self.add_all(if name.contains('=') { &name } else { &plain_name });
            } else {
                self.set(tidy(&name).trim_start_matches("amp;"), &value);
            }
        }
    }

    pub fn set(&mut self, name: &str, value: &str) {
        let plain = to_plain(value);
        // A tracker, or the rest of the link, may be stuck to the value behind an escaped separator.
        let stuck =
            plain.split_once(['?', '&', '#']).filter(|(_, rest)| is_parameter(name) && rest.contains('='));
        self.0.push((name.to_owned(), stuck.map_or(value, |(own, _)| own).to_owned()));
        if let Some((_, rest)) = stuck {
            self.add_all(rest);
        }
    }

    /// Each name with its value, known or not.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// A warning for each unknown name that seems meant for one of ours.
    pub fn near_misses(&self) -> impl Iterator<Item = Problem> {
        self.iter()
            .filter_map(|(name, value)| Some(Problem::new(near_miss(name, value)?, name, Cause::NearMiss)))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.place(name).map(|place| self.0[place].1.as_str())
    }

    /// Where the last value of this name stands.
    pub(super) fn place(&self, name: &str) -> Option<usize> {
        self.0.iter().rposition(|(key, _)| key == name)
    }
}
