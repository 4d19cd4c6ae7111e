//! A menu of files that the worker makes. A sandbox may drop a download, so text is also shown.

use js_sys::Uint8Array;
use turnwise_app::jobs::{Download, Order};
use yew::prelude::*;

use super::findings::working;
use super::paper::PrintWhenReady;
use super::{CopyBox, Menu, button};
use crate::browser;
use crate::worker::use_order;

/// A larger text would freeze the page that shows it.
const MOST_BYTES_SHOWN: usize = 200_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub choices: Vec<(AttrValue, Order<Download>)>,
    #[prop_or_default]
    pub can_print: bool,
    /// Other controls in the same row.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Downloads(props: &Props) -> Html {
    let asked = use_state_eq(|| None::<Order<Download>>);
    // Once the settings have changed, the file is no longer this page's.
    let job = (*asked).clone().filter(|asked| props.choices.iter().any(|(_, job)| job == asked));
    let state = use_order(job.clone());
    let finished = state.answer.clone().filter(|_| state.done);
    let save = Callback::from(move |()| {
        if let Some(Ok(file)) = finished.as_deref() {
            let _ = browser::download(&file.name, &Uint8Array::from(&file.bytes[..]));
        }
    });
    let (at_once, forget) = (save.clone(), asked.setter());
    use_effect_with(
        (state.done, job.is_none()),
        move |&(_, is_stale)| if is_stale { forget.set(None) } else { at_once.emit(()) },
    );
    let ask = Callback::from(move |job| asked.set(job));
    let choice = |(name, wanted): &(AttrValue, Order<Download>)| {
        let on_press = if job.as_ref() == Some(wanted) {
            save.clone()
        } else {
            let wanted = wanted.clone();
            ask.reform(move |()| Some(wanted.clone()))
        };
        button(name, on_press)
    };
    let outcome = match state.answer.as_deref() {
        Some(Err(reason)) => html! { <p class="form-problem" role="alert">{reason}</p> },
        Some(Ok(file)) => {
            let text = str::from_utf8(&file.bytes).ok().filter(|text| text.len() <= MOST_BYTES_SHOWN);
            let fallback =
                if text.is_some() { "copy it from here" } else { "open this page in a tab of its own" };
            html! {
                <div class="stack">
                    <p class="quiet" aria-live="polite">
                        {format!("{} is ready. If no download started, {fallback}. {}", file.name, file.note)}</p>
                    if let Some(text) = text { <CopyBox label="Exported text" action="Copy"
                        text={text.to_owned()} rows=5 /> }
                </div>
            }
        }
        None => working(state.progress, Some(&ask.reform(|_| None))),
    };
    let wants_to_print = use_state_eq(|| false);
    let setter = wants_to_print.setter();
    let want_to_print = Callback::from(move |wanted| setter.set(wanted));
    html! {
        <div class="stack downloads">
            <div class="row">
                {props.children.clone()}
                <Menu label={&props.label}>
                    <>{for props.choices.iter().map(choice)}</>
                    if props.can_print { {button("Print", want_to_print.reform(|()| true))} }
                </Menu>
            </div>
            {outcome}
            if *wants_to_print { <PrintWhenReady on_done={want_to_print.reform(|()| false)} /> }
        </div>
    }
}
