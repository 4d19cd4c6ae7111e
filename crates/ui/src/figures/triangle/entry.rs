//! One entry of a triangle, drawn.

use html_escape::encode_double_quoted_attribute as escape;
use turnwise_app::catalogue::{comma_list, shortened};
use turnwise_app::page::TriangleSetup;
use turnwise_app::say;
use turnwise_app::triangle::{Cell, Notation, Written};
use turnwise_core::cards::{Deck, Region};
use web_sys::Element;
use yew::prelude::*;

use super::layout::Layout;
use super::names::{EntryNames, Highlights};

/// The opacity, in per cent, of the shading for a chance of 1. Any darker, and the digits would be hard to read.
const DARKEST_SHADE: u32 = 45;

pub fn cell_id(grid: &str, Deck { n, m }: Deck) -> String {
    format!("{grid}-{n}-{m}")
}

/// The entry on which an event happened, read back from its id.
pub fn deck_at(event: &Event) -> Option<Deck> {
    let id = event.target_unchecked_into::<Element>().closest("[role=gridcell]").ok()??.id();
    let mut parts = id.split('-').skip(1).map(str::parse);
    Some(Deck { n: parts.next()?.ok()?, m: parts.next()?.ok()? })
}

/// What the entries of one drawing share.
pub struct Entries<'a> {
    pub setup: &'a TriangleSetup,
    pub layout: &'a Layout,
    /// The start of each entry's id.
    pub grid: &'a str,
    pub names: &'a EntryNames,
    /// For each entry, row by row, whether the person's formula gives its numerator.
    pub matches: &'a [Vec<bool>],
}

impl Entries<'_> {
    /// The entries as one string of SVG, which the browser turns into elements several times faster than yew does.
    pub fn markup(&self, cells: &[&Cell]) -> String {
        cells.iter().map(|cell| self.entry(cell)).collect()
    }

    fn entry(&self, cell: &Cell) -> String {
        let deck = cell.deck;
        let parents = self.setup.selected.and_then(Deck::parents);
        let highlights = Highlights {
            is_lit: self.setup.diagonal == Some(deck.diagonal()),
            is_parent: parents.is_some_and(|parents| parents.contains(&deck)),
        };
        let id = cell_id(self.grid, deck);
        let class = class_of(cell, highlights);
        let mut name = self.names.of(cell, highlights);
        let is_match = self.matches.get(deck.n - 1).map(|row| row[deck.m - 1]);
        if let Some(is_match) = is_match {
            name = comma_list([name, if is_match { say!(cell_matches) } else { say!(cell_does_not_match) }]);
        }
        let name = escape(&name);
        let tick = if is_match == Some(true) { self.tick() } else { String::new() };
        let is_selected = self.setup.selected == Some(deck);
        let column = deck.m;
        let x = self.layout.x(deck);
        let y = self.layout.y(deck.n);
        let tile = self.tile(&cell.written);
        let number = self.number(&cell.written);
        let mark = if cell.is_exception { self.exception_mark() } else { String::new() };
        format!(
            r#"<g role="gridcell" id="{id}" class="{class}" aria-label="{name}" aria-selected="{is_selected}"
aria-colindex="{column}" transform="translate({x} {y})">{tile}{tick}{number}{mark}</g>"#
        )
    }

    fn half_width(&self) -> i32 {
        self.layout.half_pitch - 2
    }

    fn half_height(&self) -> i32 {
        self.layout.row_height / 2 - 3
    }

    fn tile(&self, written: &Written) -> String {
        let x = -self.half_width();
        let y = -self.half_height();
        let width = 2 * self.half_width();
        let height = 2 * self.half_height();
        let shade =
            if self.setup.show == Notation::Decimals { shade_of(&written.top) } else { String::new() };
        format!(r#"<rect x="{x}" y="{y}" rx="7" width="{width}" height="{height}"{shade}/>"#)
    }

    fn number(&self, written: &Written) -> String {
        let top = shortened(&written.top);
        let Some(bottom) = written.bottom.as_deref().map(shortened) else {
            return format!(r#"<text class="top" y="5">{top}</text>"#);
        };
        let half_bar = (bottom.chars().count() as i32 * 4 + 4).max(9).min(self.half_width() - 1);
        let bar = format!(r#"<path d="M-{half_bar} 0.5H{half_bar}"/>"#);
        let y = if self.layout.small_print { 12 } else { 15 };
        format!(r#"<text class="top" y="-4">{top}<tspan x="0" y="{y}">{bottom}</tspan></text>{bar}"#)
    }

    fn tick(&self) -> String {
        let (x, y) = (-self.half_width(), -self.half_height());
        let size = format!(r#"width="{}" height="{}""#, -2 * x, -2 * y);
        format!(
            r#"<g class="match"><rect x="{x}" y="{y}" rx="7" {size}/><text x="{}" y="{}">✓</text></g>"#,
            x + 3,
            y + 7
        )
    }

    fn exception_mark(&self) -> String {
        format!(r#"<text class="mark" x="{}" y="{}">≠</text>"#, self.half_width() - 2, 7 - self.half_height())
    }
}

fn class_of(cell: &Cell, highlights: Highlights) -> String {
    let classes = [
        (true, "entry"),
        (cell.is_exception, " exception"),
        (cell.region == Region::StartingValue, " starting"),
        (highlights.is_lit, " lit"),
        (highlights.is_parent, " parent"),
    ];
    classes.into_iter().filter(|&(applies, _)| applies).map(|(_, class)| class).collect()
}

/// The attributes that shade a decimal by its size. Parsing it as an integer keeps the float parser out of the wasm.
fn shade_of(decimal: &str) -> String {
    let certainty = 10u32.pow(Notation::PLACES.into());
    let size: u32 = decimal.replace(['.', ','], "").parse().unwrap_or_default();
    format!(r#" class="shaded" fill-opacity="{}%""#, size * DARKEST_SHADE / certainty)
}
