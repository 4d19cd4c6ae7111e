//! What surrounds a view.

use turnwise_app::link::Link;
use turnwise_app::say;
use turnwise_app::work::Work;
use yew::prelude::*;

use super::tabs;
use crate::browser;
use crate::navigation::{PageContext, PageLink};
use crate::widgets::button;

pub fn header(page_context: &PageContext, work: &Work, language_menu: Html, on_share: Callback<()>) -> Html {
    let icon = Html::from_html_unchecked(include_str!("../../../../web/icon.svg").into());
    // A frame may be far taller than the screen, so the tabs are fixed to the bottom only outside a frame.
    html! {
        <header class={classes!("site-header", (!browser::is_framed()).then_some("with-bar"))}>
            if page_context.may.use_extras {
                <PageLink class="brand" page={tabs::home(work)}>{icon}{say!(brand)}</PageLink>
            } else {
                <span class="brand">{icon}{say!(brand)}</span>
            }
            if page_context.may.use_extras { {tabs::parts(work)} }
            {language_menu}
            if page_context.may.use_extras { {button(&say!(share_open), on_share)} }
        </header>
    }
}

/// `carried_work` is added to the end of the link.
pub fn open_in_full(link: &Link, carried_work: Option<String>) -> Html {
    let full = Link { embed: false, ..link.clone() };
    html! {
        <a class="open-in-full" href={full.to_string() + &carried_work.unwrap_or_default()} target="_blank" rel="noopener">
            {say!(open_in_full)}<span aria-hidden="true">{" ↗"}</span>
        </a>
    }
}
