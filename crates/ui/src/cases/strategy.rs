//! A proof as a strategy to unfold, and as a file to download or check.

use js_sys::Uint8Array;
use turnwise_checker::Limits;
use turnwise_core::Rules;
use turnwise_core::internal::coach::Outline;
use turnwise_core::internal::messages::{Answer, Job};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser;
use crate::play::rules_sentence;
use crate::widgets::{Downloads, Findings, button, element, inline, wrap};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub on_change: Callback<Rules>,
}

#[component]
pub fn StrategyView(&Props { rules, ref on_change }: &Props) -> Html {
    let state = use_job(Some(Job::Strategy(rules)));
    let is_unfolded = use_state_eq(|| false);
    let checking = use_state(|| (0, None::<Result<Job, String>>));
    let (unfold_all, unfold) = (*is_unfolded, is_unfolded.setter());
    let strategy = match state.answer.as_deref() {
        Some(Answer::Outline(Outline { text, inside })) => {
            [wrap("p", inline(text)), branches(inside, unfold_all)].into_iter().collect()
        }
        _ => element("p", "quiet", "Working it out…".into()),
    };
    let verdict = match &checking.1 {
        Some(Ok(Job::CheckProofOf(other))) if *other != rules => Html::default(),
        // A new component for each check, so that no old verdict is shown meanwhile.
        Some(Ok(job)) => html! { <Findings key={checking.0} job={job.clone()} /> },
        Some(Err(reason)) => element("p", "form-problem", reason.as_str().into()),
        None => Html::default(),
    };
    let check = Callback::from(move |job| checking.set((checking.0 + 1, Some(job))));
    let on_file = check.clone();
    let onchange =
        move |event: Event| spawn_local(read_proof(event.target_unchecked_into(), on_file.clone()));
    html! {
        <div class="stack">
            {rules_sentence(rules, on_change)}
            <><div key={format!("{rules}{unfold_all}")} class="stack strategy">{strategy}</div></>
            <Downloads label="Export" choices={vec![("Proof file", Job::ProofFile(rules))]} can_print=true>
                {button(if unfold_all { "Fold all" } else { "Unfold all" },
                    Callback::from(move |()| unfold.set(!unfold_all)))}
                {button("Check the proof", check.reform(move |()| Ok(Job::CheckProofOf(rules))))}
            </Downloads>
            <label class="row file">{"Or check a proof file:"}<input type="file" {onchange} /></label>
            <div aria-live="polite">{verdict}</div>
        </div>
    }
}

fn branches(outlines: &[Outline], is_open: bool) -> Html {
    let branch = |Outline { text, inside }: &Outline| match inside.is_empty() {
        true => wrap("li", inline(text)),
        false => wrap(
            "li",
            html! { <details open={is_open}>{wrap("summary", inline(text))}{branches(inside, is_open)}</details> },
        ),
    };
    wrap("ul", outlines.iter().map(branch).collect())
}

async fn read_proof(input: HtmlInputElement, on_read: Callback<Result<Job, String>>) {
    let Some(file) = input.files().and_then(|files| files.item(0)) else { return };
    on_read.emit(if file.size() > Limits::PAGE.file as f64 {
        Err(format!(
            "This file is larger than the page’s limit of {} MB. Use the command line: turnwise check.",
            Limits::PAGE.file / 1_000_000
        ))
    } else {
        let bytes = JsFuture::from(file.array_buffer()).await;
        bytes
            .map(|bytes| Job::CheckProof(Uint8Array::new(&bytes).to_vec()))
            .map_err(|error| format!("The file cannot be read: {}", browser::message_of(&error)))
    });
}
