//! The Share dialog.

mod snippet;

use turnwise_core::internal::link::Link;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::browser;
use crate::shell::use_frame;
use crate::widgets::{CopyBox, button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_close: Callback<()>,
}

#[component]
pub fn ShareDialog(props: &Props) -> Html {
    let (frame, node) = (use_frame(), use_node_ref());
    use_effect_with(node.clone(), |node| {
        drop(node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal()))
    });
    let dialog = node.clone();
    let close = Callback::from(move |()| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    });
    let (site, link): (String, &Link) = (browser::site_address(), &frame.link);
    html! {
        <dialog class="share" ref={node} aria-label="Share or embed" onclose={props.on_close.reform(|_| ())}>
            <div class="row spread"><h2>{"Share or embed"}</h2>{button("Close", close)}</div>
            <h3>{"Link"}</h3>
            <CopyBox label="Link" action="Copy link" text={format!("{site}{link}")} at_once=true />
            <h3>{"In a course page"}</h3>
            <CopyBox label="Embed code" action="Copy embed code" text={snippet::snippet(&site, link)} rows=5 />
        </dialog>
    }
}
