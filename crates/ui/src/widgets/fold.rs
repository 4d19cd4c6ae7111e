//! Parts of a page that fold away. Those that were unfolded stay so for as long as the page is open.

use std::cell::RefCell;

use web_sys::HtmlDetailsElement;
use yew::prelude::*;

thread_local! {
    /// The folds that a person has opened or shut, by name.
    static CHOICES: RefCell<Vec<(String, bool)>> = const { RefCell::new(Vec::new()) };
}

pub fn is_unfolded(name: &str, by_default: bool) -> bool {
    CHOICES.with_borrow(|choices| {
        choices.iter().find(|(other, _)| other == name).map_or(by_default, |&(_, is_open)| is_open)
    })
}

pub fn remember_fold(name: &str, is_open: bool) {
    CHOICES.with_borrow_mut(|choices| {
        choices.retain(|(other, _)| other != name);
        choices.push((name.to_owned(), is_open));
    });
}

/// Forgets every fold whose name begins so.
pub fn forget_folds(prefix: &str) {
    CHOICES.with_borrow_mut(|choices| choices.retain(|(name, _)| !name.starts_with(prefix)));
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: &'static str,
    #[prop_or_default]
    pub starts_open: bool,
    pub children: Html,
}

/// A card whose content is made only while it is open.
#[component]
pub fn Fold(props: &Props) -> Html {
    let node = use_node_ref();
    let is_open = use_state_eq(|| props.starts_open || is_unfolded(props.title, false));
    let ontoggle = {
        let (node, is_open, title) = (node.clone(), is_open.clone(), props.title);
        move |_| {
            if let Some(fold) = node.cast::<HtmlDetailsElement>() {
                remember_fold(title, fold.open());
                is_open.set(fold.open());
            }
        }
    };
    html! {
        <details class="card fold" ref={node} open={*is_open} {ontoggle}>
            <summary>{props.title}</summary>
            if *is_open { {props.children.clone()} }
        </details>
    }
}
