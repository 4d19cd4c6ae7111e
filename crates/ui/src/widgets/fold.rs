//! A card that folds away. One that was unfolded stays so for as long as the page is open.

use serde::{Deserialize, Serialize};
use web_sys::HtmlDetailsElement;
use yew::prelude::*;

use crate::places;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct IsOpen(bool);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub starts_open: bool,
    pub children: Html,
}

/// Its content is made only while it is open.
#[component]
pub fn Fold(props: &Props) -> Html {
    let node = use_node_ref();
    let is_open = use_state_eq(|| props.starts_open || places::recall(&props.title) == Some(IsOpen(true)));
    let ontoggle = {
        let node = node.clone();
        let is_open = is_open.clone();
        let title = props.title.clone();
        move |_| {
            if let Some(fold) = node.cast::<HtmlDetailsElement>() {
                places::keep(&title, IsOpen(fold.open()));
                is_open.set(fold.open());
            }
        }
    };
    html! {
        <details class="card fold" ref={node} open={*is_open} {ontoggle}>
            <summary>{&props.title}</summary>
            if *is_open { {props.children.clone()} }
        </details>
    }
}
