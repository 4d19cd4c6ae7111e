//! A button that opens a short list of links or buttons.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDetailsElement, Node};
use yew::prelude::*;

use super::callbacks::relay;
use super::reveal::reveal;
use crate::browser;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub children: Html,
}

/// What becomes of the focus when the menu closes.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    /// The focus returns to the menu's button.
    Return,
    Leave,
}

#[component]
pub fn Menu(props: &Props) -> Html {
    let node = use_node_ref();
    let menu = node.clone();
    let close = Callback::from(move |focus: Focus| {
        if let Some(menu) = menu.cast::<HtmlDetailsElement>().filter(HtmlDetailsElement::open) {
            menu.set_open(false);
            if focus == Focus::Return {
                browser::focus(menu.first_element_child());
            }
        }
    });
    let onkeydown = relay(&close, |event: KeyboardEvent| (event.key() == "Escape").then_some(Focus::Return));
    let onfocusout = {
        let menu = node.clone();
        relay(&close, move |event: FocusEvent| {
            let next = event.related_target();
            let stays_inside = menu.get()?.contains(next.as_ref().map(JsCast::unchecked_ref::<Node>));
            (!stays_inside).then_some(Focus::Leave)
        })
    };
    let items = use_node_ref();
    let ontoggle = {
        let menu = node.clone();
        let items = items.clone();
        move |_| {
            if menu.cast::<HtmlDetailsElement>().is_some_and(|menu| menu.open()) {
                reveal(&items);
            }
        }
    };
    // Safari gives no focus to a clicked link, so the list takes it, and the menu stays open for the click.
    html! {
        <details class="menu" ref={node} {onkeydown} {onfocusout} {ontoggle}>
            <summary class="button">{&props.label}</summary>
            <div class="menu-items" ref={items} tabindex="-1" onclick={close.reform(|_| Focus::Return)}>
                {&props.children}
            </div>
        </details>
    }
}
