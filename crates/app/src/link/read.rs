//! Reads a link: keeps what is good, and reports the rest.

use super::fields::Fields;
use super::model::Link;
use super::problem::{Cause, Problem};
use super::reader::Reader;
use super::spellings::{CardGame, StandardRules};
use super::values::tidy;
use crate::page::{Page, View};

const PLAY_ONLY: &[&str] = &["k", "board", "first", "creator", "breaker", "moves", "start", "at", "hints"];
const TRIANGLE_ONLY: &[&str] =
    &["p", "s", "g", "s1", "s2", "g1", "g2", "order", "lose", "v", "rows", "show", "mod", "m", "diagonal"];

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

    /// Reads `lang` too, as one of `languages`. `ja-JP` means `ja`, unless there is a `ja-jp`.
    pub fn read_in(text: &str, languages: &[String]) -> Reading {
        let mut reading = Self::read(text);
        let fields = Fields::parse(text).unwrap_or_default();
        let Some(given) = fields.get("lang") else { return reading };
        let tag = tidy(given).replace('_', "-");
        let find = |tag: &str| languages.iter().find(|language| *language == tag).cloned();
        reading.link.language = find(&tag).or_else(|| find(tag.split_once('-')?.0));
        if reading.link.language.is_none() {
            reading.problems.push(Problem::new("lang", given, Cause::NotALanguage(languages.to_vec())));
        }
        reading
    }
}

impl Fields {
    /// The view that the `view` field names. Unlike [`Self::read`], this needs no catalogue.
    pub fn named_view(&self) -> Option<View> {
        Reader { fields: self, problems: Vec::new() }.keyword("view")
    }

    /// `fallback` is the view where the fields neither name nor suggest one.
    pub fn read(&self, fallback: View) -> Reading {
        let mut reader = Reader { fields: self, problems: Vec::new() };
        let any_of = |names: &[&str]| names.iter().any(|name| self.get(name).is_some());
        let suggested = match (any_of(PLAY_ONLY), any_of(TRIANGLE_ONLY)) {
            (true, false) => View::Play,
            (false, true) => View::Triangle,
            _ => fallback,
        };
        let suggested = if self.get("challenge").is_some() { View::Challenges } else { suggested };
        let view = reader.keyword("view").unwrap_or(suggested);
        let embed = reader.keyword("embed").unwrap_or(false);
        let lock = reader.is_on_unless_clearly_off("lock");
        let theme = reader.keyword("theme");
        reader.check_rules(view);
        let page = match view {
            View::Play => Page::Play(reader.play(lock)),
            View::Challenges => reader.challenges(),
            View::Triangle => Page::Triangle(reader.triangle()),
            View::Cases => Page::Cases(reader.cases()),
            View::Cards => Page::Cards(reader.cards()),
            View::Learn => Page::Learn(reader.learn()),
            View::Teaching(tool) => Page::Teaching(reader.teaching(tool)),
        };
        reader.problems.extend(self.near_misses());
        Reading { link: Link { embed, lock, theme, language: None, page }, problems: reader.problems }
    }
}

impl Reader<'_> {
    /// Checks `rules` in the views that have no variants, so that they report rules which they would otherwise misread.
    fn check_rules(&mut self, view: View) {
        match view {
            View::Play | View::Challenges | View::Cases => {}
            View::Triangle | View::Cards => _ = self.keyword::<CardGame>("rules"),
            View::Learn | View::Teaching(_) => _ = self.keyword::<StandardRules>("rules"),
        }
    }
}
