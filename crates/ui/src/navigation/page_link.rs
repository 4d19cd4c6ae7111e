//! A link from one page to another.

use turnwise_app::page::Page;
use turnwise_app::work::HistoryUpdate;
use yew::prelude::*;

use super::context::use_page_context;

#[derive(Properties, PartialEq)]
pub struct Props {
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

/// A real link, which a plain click follows without reloading. On a page that may not be left, it is plain text.
#[component]
pub fn PageLink(props: &Props) -> Html {
    let context = use_page_context();
    if !context.may.leave {
        return props.children.clone();
    }
    let page = props.page.clone();
    let href = context.href(page.clone());
    let onclick = move |event: MouseEvent| {
        let wants_new_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
        if !wants_new_tab {
            event.prevent_default();
            context.open.emit((page.clone(), HistoryUpdate::Push));
        }
    };
    html! {
        <a {href} {onclick} class={props.class} aria-current={props.current.then_some("page")}>{&props.children}</a>
    }
}
