//! Text with a link in it, for someone else to open.

use yew::prelude::*;

use super::address::{Reach, reach};
use crate::shell::use_frame;
use crate::widgets::CopyButton;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    pub action: &'static str,
    /// Its link must begin with the frame's `link_base`.
    pub text: AttrValue,
    #[prop_or_default]
    pub primary: bool,
}

/// Copies the text, and warns if others could not open its link.
#[component]
pub fn HandOver(props: &Props) -> Html {
    let frame = use_frame();
    let warning = match reach(&frame.link_base) {
        Reach::ThisComputer => Some("Its link works only on this computer."),
        Reach::ThisNetwork => Some("Its link works only on your own network."),
        Reach::Anyone => None,
    };
    let can_share = !frame.link.lock && !frame.link.embed;
    html! {
        <CopyButton label={props.label} action={props.action} text={&props.text} primary={props.primary}>
            if let Some(warning) = warning {
                <p class="warning" role="alert">
                    {warning}
                    if can_share { {" If Turnwise is on the web, give that address under “Share or embed”."} }
                </p>
            }
        </CopyButton>
    }
}
