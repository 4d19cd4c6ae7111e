//! A link as a QR code.

use turnwise_app::jobs::tools::DrawQrCode;
use turnwise_app::say;
use web_sys::Element;
use yew::prelude::*;

use crate::widgets::{button, waiting};
use crate::worker::{WorkerStatus, use_job};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: String,
}

#[component]
pub fn QrCode(props: &Props) -> Html {
    let is_large = use_state_eq(|| false);
    let node = use_node_ref();
    // While the large code covers the dialog, the style sheet hides the rest, so that no hidden control takes the
    // focus.
    use_effect_with((node.clone(), *is_large), |(node, is_large)| {
        if let Some(dialog) = node.cast::<Element>().and_then(|code| code.closest("dialog").ok()?) {
            let _ = dialog.toggle_attribute_with_force("data-covered", *is_large);
        }
    });
    let state = use_job(Some(DrawQrCode { text: props.text.clone() }));
    let action = if *is_large { say!(qr_shrink) } else { say!(qr_enlarge) };
    let class = classes!("qr", is_large.then_some("large"));
    let picture = match state.answer.as_deref() {
        Some(Some(code)) => html! {
            <svg role="img" aria-label={say!(qr_name)}
                viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.side + 2 * QUIET_ZONE)}>
                <path d={code.path.clone()} />
            </svg>
        },
        Some(_) => html! { <p>{say!(qr_too_long)}</p> },
        None if state.status == WorkerStatus::Down => waiting(state.status),
        None => html! { <svg aria-hidden="true" /> },
    };
    let toggle = Callback::from(move |()| is_large.set(!*is_large));
    html! { <div {class} ref={node}>{picture}{button(&action, toggle)}</div> }
}
