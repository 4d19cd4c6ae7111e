//! A card that folds away. One that was unfolded stays so for as long as the page is open.

use web_sys::HtmlDetailsElement;
use yew::prelude::*;

use crate::navigation::use_page_context;
use crate::view_memory;

#[derive(Clone, PartialEq)]
struct IsOpen(bool);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: AttrValue,
    #[prop_or_default]
    pub starts_open: bool,
    pub children: Html,
}

/// A card that folds away. Its content is rendered only while it is open.
#[component]
pub fn Fold(props: &Props) -> Html {
    let context = use_page_context();
    let node = use_node_ref();
    let is_open =
        use_state_eq(|| props.starts_open || view_memory::recall(&props.title) == Some(IsOpen(true)));
    // Back or Forward may bring a link that asks for it, after it has been folded.
    use_effect_with((props.starts_open, context.history_moves), {
        let is_open = is_open.setter();
        move |&(starts_open, _)| {
            if starts_open {
                is_open.set(true);
            }
        }
    });
    let ontoggle = {
        let node = node.clone();
        let is_open = is_open.clone();
        let title = props.title.clone();
        move |_| {
            if let Some(fold) = node.cast::<HtmlDetailsElement>() {
                view_memory::remember(&title, IsOpen(fold.open()));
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
