//! A link as a QR code.

use turnwise_app::jobs::tools::DrawQrCode;
use web_sys::Element;
use yew::prelude::*;

use crate::widgets::button;
use crate::worker::use_job;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: String,
}

#[component]
pub fn QrCode(props: &Props) -> Html {
    let large = use_state_eq(|| false);
    let node = use_node_ref();
    // The style sheet hides the rest of a covered dialog, so that it cannot take the focus unseen.
    use_effect_with((node.clone(), *large), |(node, large)| {
        if let Some(dialog) = node.cast::<Element>().and_then(|code| code.closest("dialog").ok()?) {
            let _ = dialog.toggle_attribute_with_force("data-covered", *large);
        }
    });
    let state = use_job(Some(DrawQrCode { text: props.text.clone() }));
    let (label, class) =
        if *large { ("Make it small", "qr large") } else { ("Enlarge for a projector", "qr") };
    let picture = match state.answer.as_deref() {
        Some(Some(code)) => html! {
            <svg role="img" aria-label="QR code of the link"
                viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.side + 2 * QUIET_ZONE)}>
                <path d={code.path.clone()} />
            </svg>
        },
        Some(_) => html! { <p>{"This link is too long for a QR code."}</p> },
        None => html! { <svg aria-hidden="true" /> },
    };
    html! { <div {class} ref={node}>{picture}{button(label, Callback::from(move |()| large.set(!*large)))}</div> }
}
