//! A menu of files that the worker makes. A sandbox may block a download, so a text file is also shown for copying.

use js_sys::Uint8Array;
use turnwise_app::catalogue::sentences;
use turnwise_app::in_words::report::File;
use turnwise_app::jobs::{Download, JobRequest};
use turnwise_app::say;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::buttons::button;
use super::copy_box::CopyBox;
use super::findings::working;
use super::menu::Menu;
use super::paper::PrintWhenReady;
use super::reveal::use_revealed;
use crate::browser;
use crate::worker::use_job_request;

/// A larger text would freeze the page that shows it.
const MOST_BYTES_SHOWN: usize = 200_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: AttrValue,
    pub choices: Vec<(AttrValue, JobRequest<Download>)>,
    /// The choice whose answer is an SVG, which is to be saved as a PNG.
    #[prop_or_default]
    pub painted: Option<JobRequest<Download>>,
    #[prop_or_default]
    pub can_print: bool,
    /// Other controls in the same row.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Downloads(props: &Props) -> Html {
    let asked = use_state_eq(|| None::<JobRequest<Download>>);
    // If the settings have changed since a file was asked for, that file is out of date and is dropped.
    let job = (*asked).clone().filter(|asked| props.choices.iter().any(|(_, job)| job == asked));
    let state = use_job_request(job.clone());
    let finished = state.answer.clone().filter(|_| state.done);
    let is_painted = job.is_some() && job == props.painted;
    let painting_has_failed = use_state_eq(|| false);
    let set_has_failed = painting_has_failed.setter();
    let save = Callback::from(move |()| {
        let Some(Ok(file)) = finished.as_deref() else { return };
        if is_painted {
            let (file, set_has_failed) = (file.clone(), set_has_failed.clone());
            spawn_local(async move {
                set_has_failed
                    .set(!browser::download_as_png(&file.name, &String::from_utf8_lossy(&file.bytes)).await)
            });
        } else {
            let _ = browser::download(&file.name, &Uint8Array::from(&file.bytes[..]));
        }
    });
    use_effect_with((state.done, job.is_none()), {
        let save = save.clone();
        let asked = asked.setter();
        move |&(_, is_stale)| if is_stale { asked.set(None) } else { save.emit(()) }
    });
    let ask = Callback::from(move |job| asked.set(job));
    let choice = |(name, wanted): &(AttrValue, JobRequest<Download>)| {
        let on_press = if job.as_ref() == Some(wanted) {
            save.clone()
        } else {
            let wanted = wanted.clone();
            ask.reform(move |()| Some(wanted.clone()))
        };
        button(name, on_press)
    };
    let outcome_node = use_revealed(job.clone().filter(|_| state.done));
    let outcome = match state.answer.as_deref() {
        Some(Err(reason)) => html! { <p class="form-problem" role="alert">{reason}</p> },
        Some(Ok(_)) if is_painted && *painting_has_failed => {
            html! { <p class="form-problem" role="alert">{say!(export_no_picture)}</p> }
        }
        Some(Ok(file)) => ready(file, is_painted),
        None => working(state.progress, Some(&ask.reform(|_| None))),
    };
    let wants_to_print = use_state_eq(|| false);
    let setter = wants_to_print.setter();
    let want_to_print = Callback::from(move |wanted| setter.set(wanted));
    html! {
        <div class="stack downloads" ref={outcome_node}>
            <div class="row">
                {props.children.clone()}
                <Menu label={&props.label}>
                    <>{for props.choices.iter().map(choice)}</>
                    if props.can_print { {button(&say!(print), want_to_print.reform(|()| true))} }
                </Menu>
            </div>
            {outcome}
            if *wants_to_print { <PrintWhenReady on_done={want_to_print.reform(|()| false)} /> }
        </div>
    }
}

fn ready(file: &File, is_painted: bool) -> Html {
    let text = str::from_utf8(&file.bytes).ok().filter(|text| !is_painted && text.len() <= MOST_BYTES_SHOWN);
    let words = match text {
        Some(_) => say!(file_ready_to_copy, name = file.name),
        None => say!(file_ready, name = file.name),
    };
    html! {
        <div class="stack">
            <p class="quiet" aria-live="polite">{sentences([words, file.note.clone()])}</p>
            if let Some(text) = text {
                <CopyBox label={say!(file_text)} action={say!(copy)} text={text.to_owned()} rows=5 />
            }
        </div>
    }
}
