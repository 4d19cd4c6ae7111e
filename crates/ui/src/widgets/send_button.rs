//! Text with a link in it, for someone else to open.

use turnwise_app::say;
use yew::prelude::*;

use super::copy_box::CopyButton;
use crate::navigation::published::{WhoCanOpen, reach};
use crate::navigation::use_page_context;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub action: AttrValue,
    /// The text to copy or send. The link in it must begin with the page context's `link_base`.
    pub text: AttrValue,
    #[prop_or_default]
    pub primary: bool,
    /// Whether the button is drawn as a secondary one.
    #[prop_or_default]
    pub plain: bool,
    /// The text is a link and nothing else, so the device's share sheet can send it.
    #[prop_or_default]
    pub is_a_link: bool,
}

/// Copies or sends the text, and warns if others could not open its link.
#[component]
pub fn SendButton(props: &Props) -> Html {
    let context = use_page_context();
    let warning = match reach(&context.link_base) {
        WhoCanOpen::ThisComputer => Some(say!(link_only_here)),
        WhoCanOpen::ThisNetwork => Some(say!(link_only_nearby)),
        WhoCanOpen::Anyone => None,
    };
    html! {
        <CopyButton label={&props.label} action={&props.action} text={&props.text} primary={props.primary}
            plain={props.plain} is_a_link={props.is_a_link}>
            if let Some(warning) = warning {
                <p class="warning" role="alert">
                    {warning}
                    if context.may.use_extras { {" "}{say!(link_give_address)} }
                </p>
            }
        </CopyButton>
    }
}
