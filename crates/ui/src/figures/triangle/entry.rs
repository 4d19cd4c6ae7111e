//! One entry of a triangle, drawn and named.

use turnwise_app::link::TriangleSetup;
use turnwise_app::triangle::{Cell, Notation};
use turnwise_app::words::shortened;
use turnwise_core::cards::{Deck, Region};
use web_sys::Element;
use yew::prelude::*;

use super::layout::Layout;

pub fn cell_id(grid: &str, Deck { n, m }: Deck) -> String {
    format!("{grid}-{n}-{m}")
}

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
    /// In a set exercise, no name tells the rule.
    pub locked: bool,
}

impl Entries<'_> {
    /// The browser builds markup several times faster than yew does. It holds no text of a user's.
    pub fn markup(&self, cells: &[&Cell]) -> String {
        cells.iter().map(|cell| entry(cell, self)).collect()
    }
}

fn entry(cell: &Cell, &Entries { setup, layout, grid, locked }: &Entries) -> String {
    let Deck { n, m } = cell.deck;
    let selected = setup.selected == Some(cell.deck);
    let is_parent = setup.selected.is_some_and(|child| {
        child.n == n + 1 && (2..child.n).contains(&child.m) && (m..=m + 1).contains(&child.m)
    });
    let is_exception = cell.is_exception;
    let mut name = format!("n={n}, m={m}: {}", cell.fraction);
    match (setup.show, &cell.written.bottom) {
        (Notation::Reduced, Some(bottom)) => name += &format!(", reduced {}/{bottom}", cell.written.top),
        (Notation::Decimals, _) => name += &format!(", about {}", cell.written.top),
        _ => {}
    }
    let mut class = String::from("entry");
    for (applies, style, words) in [
        (is_exception, " exception", if locked { ", an exception" } else { ", breaks the Pascal rule" }),
        (cell.region == Region::StartingValue, " starting", ", starting value"),
        (cell.region != Region::Draws, "", ", no draw"),
        (setup.diagonal == Some(cell.deck.diagonal()), " lit", ", on the lit diagonal"),
        (is_parent, " parent", ", parent of the selected entry"),
    ] {
        if applies {
            class += style;
            name += words;
        }
    }
    let (half_width, half_height) = (layout.half_pitch - 2, layout.row_height / 2 - 3);
    // A decimal is shaded by its size, in thousandths.
    let size = (setup.show == Notation::Decimals)
        .then(|| cell.written.top.replace('.', "").parse::<u32>().ok())
        .flatten();
    let shade = size
        .map(|size| format!(r#" class="shaded" fill-opacity="{}%""#, size * 45 / 1000))
        .unwrap_or_default();
    let top = shortened(&cell.written.top);
    let number = match cell.written.bottom.as_deref().map(shortened) {
        Some(bottom) => {
            let bar = (bottom.chars().count() as i32 * 4 + 4).max(9).min(half_width - 1);
            let y = if layout.small_print { 12 } else { 15 };
            format!(
                r#"<text class="top" y="-4">{top}<tspan x="0" y="{y}">{bottom}</tspan></text><path d="M-{bar} 0.5H{bar}"/>"#
            )
        }
        None => format!(r#"<text class="top" y="5">{top}</text>"#),
    };
    let mark = if is_exception {
        format!(r#"<text class="mark" x="{}" y="{}">≠</text>"#, half_width - 2, 7 - half_height)
    } else {
        String::new()
    };
    let (id, x, y, width, height) =
        (cell_id(grid, cell.deck), layout.x(cell.deck), layout.y(n), 2 * half_width, 2 * half_height);
    format!(
        r#"<g role="gridcell" id="{id}" class="{class}" aria-label="{name}" aria-selected="{selected}" aria-colindex="{m}"
transform="translate({x} {y})"><rect x="-{half_width}" y="-{half_height}" rx="7" width="{width}" height="{height}"{shade}
/>{number}{mark}</g>"#
    )
}
