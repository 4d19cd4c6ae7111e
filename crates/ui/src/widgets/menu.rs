//! A button that opens a short list of links or buttons.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDetailsElement, Node};
use yew::prelude::*;

use super::reveal::reveal;
use crate::browser;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub children: Html,
}

#[component]
pub fn Menu(props: &Props) -> Html {
    let node = use_node_ref();
    let menu = node.clone();
    let close = Callback::from(move |refocus: bool| {
        if let Some(menu) = menu.cast::<HtmlDetailsElement>().filter(HtmlDetailsElement::open) {
            menu.set_open(false);
            browser::focus(menu.first_element_child().filter(|_| refocus));
        }
    });
    let onkeydown = super::relay(&close, |event: KeyboardEvent| (event.key() == "Escape").then_some(true));
    let (menu, on_leave) = (node.clone(), close.clone());
    let onfocusout = move |event: FocusEvent| {
        let next = event.related_target();
        if !menu.get().is_some_and(|menu| menu.contains(next.as_ref().map(JsCast::unchecked_ref::<Node>))) {
            on_leave.emit(false);
        }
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
            <div class="menu-items" ref={items} tabindex="-1" onclick={close.reform(|_| true)}>
                {&props.children}
            </div>
        </details>
    }
}
