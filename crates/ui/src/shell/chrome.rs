//! What surrounds a view: the header, and links between pages.

use turnwise_app::link::{Keyword, LearnSetup, Link, Page, View};
use turnwise_app::work::Work;
use yew::prelude::*;

use super::{History, use_frame};
use crate::widgets::button;

pub fn title_of(page: &Page) -> String {
    match page {
        Page::Play(setup) => format!("The sequence game: {}", setup.game.rules()),
        Page::Cards(setup) => format!("The red card game: {}", setup.deck),
        Page::Cases(_) => "The sequence game: who wins".into(),
        Page::Learn(LearnSetup::Contents) => "Lessons and puzzles".into(),
        Page::Learn(LearnSetup::Lesson { topic, .. }) => topic.title().into(),
        Page::Learn(LearnSetup::Puzzle { .. }) => "A puzzle of the sequence game".into(),
        Page::Triangle(setup) => format!("Red card triangle: {}", setup.rules),
    }
}

fn tab_name(view: View) -> &'static str {
    match view {
        View::Play => "Play",
        View::Triangle => "Triangles",
        View::Cases => "Cases",
        View::Cards => "Cards",
        View::Learn => "Learn",
    }
}

pub fn header(link: &Link, work: &Work, on_share: Callback<()>) -> Html {
    let tab = |view: View| {
        // From inside a lesson, its tab leads to the contents.
        let leads_to_contents = view == View::Learn && link.page.view() == View::Learn;
        let page = match work.last_page_of(view) {
            Some(page) if !leads_to_contents => page.clone(),
            _ => Page::default_of(view),
        };
        html! { <PageLink {page} current={view == link.page.view()}>{tab_name(view)}</PageLink> }
    };
    html! {
        <header class="site-header">
            <span class="brand">{"Turnwise"}</span>
            if !link.lock {
                <nav aria-label="Views">{for View::all().map(tab)}</nav>
                {button("Share or embed", on_share)}
            }
        </header>
    }
}

pub fn open_in_full(link: &Link) -> Html {
    let full = Link { embed: false, ..link.clone() };
    html! {
        <a class="open-in-full" href={full.to_string()} target="_blank" rel="noopener">
            {"Open in full"}<span aria-hidden="true">{" ↗"}</span>
        </a>
    }
}

#[derive(Properties, PartialEq)]
pub struct PageLinkProps {
    pub page: Page,
    #[prop_or_default]
    pub current: bool,
    #[prop_or_default]
    pub class: Option<&'static str>,
    pub children: Html,
}

pub fn page_link(class: &'static str, text: &str, page: Page) -> Html {
    html! { <PageLink {page} class={(!class.is_empty()).then_some(class)}>{text}</PageLink> }
}

/// A real link, which a plain click follows without reloading.
#[component]
pub fn PageLink(props: &PageLinkProps) -> Html {
    let frame = use_frame();
    // A set exercise leads nowhere else.
    if frame.link.lock && frame.link.page != Page::Learn(LearnSetup::Contents) {
        return props.children.clone();
    }
    let (page, href) = (props.page.clone(), frame.link_to(props.page.clone()).to_string());
    let onclick = move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            frame.open.emit((page.clone(), History::Push));
        }
    };
    html! { <a {href} {onclick} class={props.class} aria-current={props.current.then_some("page")}>
    {&props.children}</a> }
}
