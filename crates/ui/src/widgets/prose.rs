//! Draws the Markdown of core's `prose` module. Its text is only ever shown as text.

use turnwise_app::link::Link;
use turnwise_app::prose::{Block, Span, blocks, spans};
use yew::prelude::*;

use super::{element, wrap};
use crate::navigation::{page_link, use_frame};

pub fn prose(text: &str) -> Html {
    element("div", "prose", blocks(text).into_iter().map(block).collect())
}

fn block(block: Block) -> Html {
    let each = |tag, items: &[String]| items.iter().map(|item| wrap(tag, inline(item))).collect();
    match block {
        Block::Heading(text) => wrap("h2", inline(&text)),
        Block::Paragraph(text) => wrap("p", inline(&text)),
        Block::List(items) => wrap("ul", each("li", &items)),
        Block::Question { question, answer } => html! { <Question {question} {answer} /> },
        Block::Table(rows) => {
            let lines = rows
                .iter()
                .enumerate()
                .map(|(place, row)| wrap("tr", each(if place == 0 { "th" } else { "td" }, row)));
            html! { <div class="scroller" tabindex="0">{wrap("table", wrap("tbody", lines.collect()))}</div> }
        }
    }
}

#[derive(Properties, PartialEq)]
struct QuestionProps {
    question: String,
    answer: String,
}

/// Its answer is printed, except in a set exercise.
#[component]
fn Question(QuestionProps { question, answer }: &QuestionProps) -> Html {
    let locked = !use_frame().may.see_answers;
    html! {
        <details class={(!locked).then_some("question")}>
            <summary>{inline(question)}</summary>
            <p class={locked.then_some("not-printed")}>{inline(answer)}</p>
        </details>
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
