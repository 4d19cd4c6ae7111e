//! What surrounds a view.

use turnwise_app::link::{Keyword, Link, Page, View};
use turnwise_app::say;
use turnwise_app::work::Work;
use yew::prelude::*;

use crate::navigation::{Frame, PageLink};
use crate::widgets::button;

fn tab_name(view: View) -> String {
    match view {
        View::Play => say!(tab_play),
        View::Triangle => say!(tab_triangles),
        View::Cases => say!(tab_cases),
        View::Cards => say!(tab_cards),
        View::Learn => say!(tab_learn),
    }
}

pub fn header(frame: &Frame, work: &Work, on_share: Callback<()>) -> Html {
    let current = frame.page().view();
    let tab = |view: View| {
        // From inside a lesson, its tab leads to the contents.
        let leads_to_contents = view == View::Learn && current == View::Learn;
        let page = match work.last_page_of(view) {
            Some(page) if !leads_to_contents => page.clone(),
            _ => Page::default_of(view),
        };
        html! { <PageLink {page} current={view == current}>{tab_name(view)}</PageLink> }
    };
    html! {
        <header class="site-header">
            <span class="brand">{say!(brand)}</span>
            if frame.may.use_extras {
                <nav aria-label={say!(tabs)}>{for View::all().map(tab)}</nav>
                {button(&say!(share_open), on_share)}
            }
        </header>
    }
}

pub fn open_in_full(link: &Link) -> Html {
    let full = Link { embed: false, ..link.clone() };
    html! {
        <a class="open-in-full" href={full.to_string()} target="_blank" rel="noopener">
            {say!(open_in_full)}<span aria-hidden="true">{" ↗"}</span>
        </a>
    }
}
