//! Draws the Markdown of core's `prose` module. Its text is only ever shown as text.

use turnwise_core::internal::link::Link;
use turnwise_core::internal::prose::{Block, Span, blocks, spans};
use yew::prelude::*;

use super::{element, wrap};
use crate::shell::page_link;

pub fn prose(text: &str) -> Html {
    element("div", "prose", blocks(text).into_iter().map(block).collect())
}

fn block(block: Block) -> Html {
    let each = |tag, items: &[String]| items.iter().map(|item| wrap(tag, inline(item))).collect();
    match block {
        Block::Heading(text) => wrap("h2", inline(&text)),
        Block::Paragraph(text) => wrap("p", inline(&text)),
        Block::List(items) => wrap("ul", each("li", &items)),
        Block::Question { question, answer } => wrap(
            "details",
            [wrap("summary", inline(&question)), wrap("p", inline(&answer))].into_iter().collect(),
        ),
        Block::Table(rows) => {
            let lines = rows
                .iter()
                .enumerate()
                .map(|(place, row)| wrap("tr", each(if place == 0 { "th" } else { "td" }, row)));
            html! { <div class="scroller" tabindex="0">{wrap("table", wrap("tbody", lines.collect()))}</div> }
        }
    }
}

pub fn inline(text: &str) -> Html {
    let span = |span| match span {
        Span::Plain(text) => text.into(),
        Span::Bold(text) => wrap("b", text.into()),
        Span::Link { text, target } => page_link("", text, Link::read(target).link.page),
    };
    spans(text).into_iter().map(span).collect()
}
