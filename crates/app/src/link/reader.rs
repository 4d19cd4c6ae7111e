//! Takes checked values from a link's fields, and collects the problems.

use std::ops::RangeInclusive;

use super::fields::Fields;
use super::names::near_miss;
use super::problem::{Cause, Problem};
use super::values::{read_number, tidy, whole_number};
use crate::page::Keyword;

/// Each getter gives `None` for a value that is absent, or bad and now reported.
pub(super) struct Reader<'a> {
    pub fields: &'a Fields,
    pub problems: Vec<Problem>,
}

impl Reader<'_> {
    pub fn reject<T>(&mut self, name: &'static str, cause: Cause) -> Option<T> {
        self.problems.push(Problem::new(name, self.fields.get(name).unwrap_or_default(), cause));
        None
    }

    pub fn keep<T>(&mut self, value: Result<T, Problem>) -> Option<T> {
        value.map_err(|problem| self.problems.push(problem)).ok()
    }

    pub fn keyword<K: Keyword>(&mut self, name: &'static str) -> Option<K> {
        K::from_word(&tidy(self.fields.get(name)?))
            .or_else(|| self.reject(name, Cause::NotAChoice(K::all().map(K::word).collect())))
    }

    /// Reads a switch that hides answers. It is on unless it is absent or clearly off, so that a link with a mistyped
    /// name or value gives nothing away.
    pub fn is_on_unless_clearly_off(&mut self, name: &'static str) -> bool {
        if self.fields.get(name).is_some() {
            return self.keyword(name).unwrap_or(true);
        }
        self.fields.iter().any(|(given, value)| {
            near_miss(given, value) == Some(name) && bool::from_word(&tidy(value)) != Some(false)
        })
    }

    pub fn number(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Option<usize> {
        self.keep(read_number(name, self.fields.get(name)?, range))
    }

    /// Reads a number that must also not exceed `limit`, which is the value of the parameter `other` if that was given.
    pub fn number_up_to(
        &mut self,
        name: &'static str,
        range: RangeInclusive<usize>,
        other: &'static str,
        limit: Option<usize>,
    ) -> Option<usize> {
        match (self.number(name, range)?, limit) {
            (number, Some(value)) if number > value => self.reject(name, Cause::MoreThan { other, value }),
            (number, _) => Some(number),
        }
    }

    pub fn seed(&mut self, name: &'static str) -> Option<u64> {
        whole_number(&tidy(self.fields.get(name)?))
            .or_else(|| self.reject(name, Cause::NotInRange { least: 0, most: u64::MAX }))
    }
}
