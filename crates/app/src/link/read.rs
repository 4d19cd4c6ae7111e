//! Reads a link: keeps what is good, and reports the rest.

use std::ops::RangeInclusive;

use super::keyword::StandardRules;
use super::values::{tidy, whole_number};
use super::{Cause, Fields, Keyword, Link, Page, Problem, View, read_number};

const PLAY_ONLY: &[&str] = &["k", "board", "first", "creator", "breaker", "moves", "start", "at", "hints"];
const TRIANGLE_ONLY: &[&str] =
    &["p", "s", "g", "s1", "s2", "g1", "g2", "v", "rows", "show", "mod", "m", "diagonal"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub link: Link,
    pub problems: Vec<Problem>,
}

impl Link {
    pub fn read(text: &str) -> Reading {
        Fields::parse(text).map_or_else(
            |problem| Reading { link: Self::default(), problems: vec![problem] },
            |fields| fields.read(View::Play),
        )
    }
}

impl Fields {
    /// `fallback` is the view where the fields neither name nor suggest one.
    pub fn read(&self, fallback: View) -> Reading {
        let mut reader = Reader { fields: self, problems: Vec::new() };
        let any_of = |names: &[&str]| names.iter().any(|name| self.get(name).is_some());
        let view = reader.keyword("view").unwrap_or(match (any_of(PLAY_ONLY), any_of(TRIANGLE_ONLY)) {
            (true, false) => View::Play,
            (false, true) => View::Triangle,
            _ => fallback,
        });
        let embed = reader.keyword("embed").unwrap_or(false);
        let lock = reader.hides_answers("lock");
        let theme = reader.keyword("theme");
        reader.keyword::<StandardRules>("rules");
        let page = match view {
            View::Play => Page::Play(reader.play(lock)),
            View::Triangle => Page::Triangle(reader.triangle()),
            View::Cases => Page::Cases(reader.cases()),
            View::Cards => Page::Cards(reader.cards()),
            View::Learn => Page::Learn(reader.learn()),
        };
        reader.problems.extend(self.near_misses());
        Reading { link: Link { embed, lock, theme, page }, problems: reader.problems }
    }
}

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

    /// A switch that is on unless it is absent or clearly off, so that damage to it gives nothing away.
    pub fn hides_answers(&mut self, name: &'static str) -> bool {
        self.fields.get(name).is_some() && self.keyword(name).unwrap_or(true)
    }

    pub fn number(&mut self, name: &'static str, range: RangeInclusive<usize>) -> Option<usize> {
        self.keep(read_number(name, self.fields.get(name)?, range))
    }

    /// A number that must also not pass `limit`, the value of `other`, where that was given.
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
