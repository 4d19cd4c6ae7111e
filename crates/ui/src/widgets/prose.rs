//! Draws the Markdown of [`turnwise_app::in_words::markdown`]. Its text is only ever shown as text.

use turnwise_app::in_words::markdown::{Block, Span, blocks, spans};
use turnwise_app::link::Link;
use turnwise_app::page::Page;
use yew::prelude::*;

use crate::navigation::{page_link, use_page_context};

pub fn prose(text: &str) -> Html {
    html! { <div class="prose">{for blocks(text).into_iter().map(block)}</div> }
}

fn block(block: Block) -> Html {
    match block {
        Block::Heading(text) => html! { <h2>{inline(&text)}</h2> },
        Block::Paragraph(text) => html! { <p class={lone_link(&text)}>{inline(&text)}</p> },
        Block::List(items) => {
            let items: Html =
                items.iter().map(|item| html! { <li class={lone_link(item)}>{inline(item)}</li> }).collect();
            html! { <ul>{items}</ul> }
        }
        Block::Table(rows) => table(&rows),
        Block::Question { question, answer } => {
            html! { <Question key={question.clone()} question={question.clone()} {answer} /> }
        }
    }
}

/// A link with no words beside it has room to be a full-sized target.
fn lone_link(text: &str) -> Option<&'static str> {
    matches!(spans(text)[..], [Span::Link { .. }]).then_some("lone-link")
}

fn table(rows: &[Vec<String>]) -> Html {
    let rows: Html = rows.iter().enumerate().map(|(place, cells)| row(cells, place == 0)).collect();
    html! {
        <div class="scroller" tabindex="0">
            <table><tbody>{rows}</tbody></table>
        </div>
    }
}

fn row(cells: &[String], is_head: bool) -> Html {
    let cell = |text: &String| {
        if is_head {
            html! { <th>{inline(text)}</th> }
        } else {
            html! { <td>{inline(text)}</td> }
        }
    };
    html! { <tr>{for cells.iter().map(cell)}</tr> }
}

#[derive(Properties, PartialEq)]
struct QuestionProps {
    question: String,
    answer: String,
}

/// A question that unfolds to show its answer. The answer is printed only for someone who may see answers.
#[component]
fn Question(QuestionProps { question, answer }: &QuestionProps) -> Html {
    let prints_answer = use_page_context().may.see_answers;
    html! {
        <details class={prints_answer.then_some("question")}>
            <summary>{inline(question)}</summary>
            <p class={(!prints_answer).then_some("not-printed")}>{inline(answer)}</p>
        </details>
    }
}

/// A line's bold words and links.
pub fn inline(text: &str) -> Html {
    let span = |span| match span {
        Span::Plain(text) => text.into(),
        Span::Bold(text) => html! { <b>{text}</b> },
        Span::Link { text, target } => link(text, Link::read(target).link),
    };
    spans(text).into_iter().map(span).collect()
}

fn link(text: &str, Link { page, lock, .. }: Link) -> Html {
    if lock {
        html! { <ExerciseLink text={text.to_owned()} {page} /> }
    } else {
        page_link("", text, page)
    }
}

#[derive(Properties, PartialEq)]
struct ExerciseLinkProps {
    text: String,
    page: Page,
}

/// A link to a locked exercise. It loads a new page, since a page that is open never changes its lock.
#[component]
fn ExerciseLink(ExerciseLinkProps { text, page }: &ExerciseLinkProps) -> Html {
    let context = use_page_context();
    if context.may.leave {
        html! { <a href={context.locked_href(page.clone())}>{text}</a> }
    } else {
        text.into()
    }
}
