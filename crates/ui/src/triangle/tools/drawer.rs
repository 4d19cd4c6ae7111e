//! What the tools share: the panel round each, and a finding that names an entry.

use turnwise_app::in_words::cards::Finding;
use turnwise_app::say;
use turnwise_core::cards::Deck;
use yew::prelude::*;

use crate::widgets::{button, inline, plain_button, reveal};
use crate::{browser, presses};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: String,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// The panel round a tool. If a press opened it, it scrolls into view and takes the focus from the vanished button.
#[component]
pub fn Drawer(Props { title, on_close, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if presses::was_just_pressed() {
            browser::take_idle_focus(node.cast());
            reveal(node);
        }
    });
    html! {
        <section class="drawer stack tool" ref={node} tabindex="-1" aria-label={title.clone()}>
            <div class="row spread"><h2>{title}</h2>{plain_button(&say!(tools_close), on_close.clone())}</div>
            {children.clone()}
        </section>
    }
}

pub fn finding(Finding { words, deck }: &Finding, on_select: &Callback<Deck>) -> Html {
    html! { <>
        <p>{inline(words)}</p>
        if let Some(deck) = *deck { <div>{button(&say!(tools_show_entry), on_select.reform(move |()| deck))}</div> }
    </> }
}
