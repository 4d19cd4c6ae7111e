//! Checks a board's proof, or a proof file. The verdict is shown beside the name of what was checked.

use js_sys::Uint8Array;
use turnwise_app::in_words::proofs::page_limit_in_megabytes;
use turnwise_app::in_words::report::Report;
use turnwise_app::jobs::proofs::{CheckProofFile, CheckProofOf, WriteProof};
use turnwise_app::jobs::{Job, JobRequest};
use turnwise_app::say;
use turnwise_checker::Limits;
use turnwise_core::Rules;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::browser;
use crate::widgets::{Downloads, Findings, button, reveal};

/// The last thing that was asked to be checked.
#[derive(Clone, PartialEq)]
enum Subject {
    Board(Rules),
    File(File),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    /// Other controls in the same row.
    pub children: Html,
}

#[component]
pub fn ProofTools(&Props { rules, ref children }: &Props) -> Html {
    let subject = use_state(|| None::<Subject>);
    // Each check gets new components, so that no old verdict is shown meanwhile.
    let checks = use_mut_ref(|| 0);
    let key = *checks.borrow();
    let on_shown = Callback::from(|report: NodeRef| reveal(&report));
    let verdict = match &*subject {
        Some(Subject::Board(checked)) if *checked == rules => {
            html! { <Findings {key} job={CheckProofOf(rules).request()} {on_shown} /> }
        }
        Some(Subject::File(file)) => html! { <FileVerdict {key} file={file.clone()} /> },
        _ => Html::default(),
    };
    let check = Callback::from(move |next| {
        *checks.borrow_mut() += 1;
        subject.set(Some(next));
    });
    let onchange = {
        let check = check.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if let Some(file) = input.files().and_then(|files| files.item(0)) {
                check.emit(Subject::File(file));
            }
            // Otherwise the browser would say nothing when the same file is picked again, changed or not.
            input.set_value("");
        }
    };
    let choices = vec![(say!(proof_file).into(), WriteProof(rules).request())];
    html! {
        <>
            <Downloads label={say!(cases_export)} {choices} can_print=true>
                {children.clone()}
                {button(&say!(proof_check), check.reform(move |()| Subject::Board(rules)))}
            </Downloads>
            <label class="row file">{say!(proof_pick)}<input type="file" {onchange} /></label>
            <div aria-live="polite">{verdict}</div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct FileProps {
    file: File,
}

#[component]
fn FileVerdict(FileProps { file }: &FileProps) -> Html {
    let content = use_state(|| None::<Result<JobRequest<Report>, String>>);
    use_effect_with(file.clone(), {
        let content = content.setter();
        move |file| {
            let file = file.clone();
            spawn_local(async move { content.set(Some(read(&file).await)) });
        }
    });
    let on_shown = Callback::from(|report: NodeRef| reveal(&report));
    html! {
        <div class="stack">
            <p class="file-name">{say!(proof_picked, name = file.name())}</p>
            {match &*content {
                None => html! { <p class="quiet late">{say!(proof_reading)}</p> },
                Some(Ok(job)) => html! { <Findings job={job.clone()} {on_shown} /> },
                Some(Err(reason)) => html! { <p class="form-problem">{reason}</p> },
            }}
        </div>
    }
}

async fn read(file: &File) -> Result<JobRequest<Report>, String> {
    if file.size() > Limits::PAGE.file as f64 {
        return Err(say!(proof_too_large, megabytes = page_limit_in_megabytes()));
    }
    match JsFuture::from(file.array_buffer()).await {
        Ok(bytes) => Ok(CheckProofFile(Uint8Array::new(&bytes).to_vec()).request()),
        Err(error) => Err(say!(proof_unreadable, error = browser::message_of(&error))),
    }
}
