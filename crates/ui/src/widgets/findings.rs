//! What the worker reports, and a card that asks for it only when it is opened.

use turnwise_core::internal::messages::{Answer, Job};
use web_sys::HtmlDetailsElement;
use yew::prelude::*;

use super::plot::PlotView;
use super::{button, element, progress, prose};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct FindingsProps {
    pub job: Job,
    /// Hears how far a long job had come when Stop was pressed.
    #[prop_or_default]
    pub on_stop: Option<Callback<usize>>,
    /// For a set exercise, which the report would give away.
    #[prop_or_default]
    pub only_progress: bool,
}

#[component]
pub fn Findings(FindingsProps { job, on_stop, only_progress }: &FindingsProps) -> Html {
    let state = use_job(Some(job.clone()));
    let report = match state.last_finished.as_deref() {
        _ if *only_progress => Html::default(),
        Some(Answer::Report(report)) => html! {
            <>
                if let Some(plot) = &report.plot { <PlotView plot={plot.clone()} /> }
                {prose(&report.text)}
            </>
        },
        _ => element("p", "quiet late", "Working it out…".into()),
    };
    html! {
        <div class="stack findings" aria-busy={(!state.done).to_string()}>
            {working(state.answer.as_deref(), on_stop.as_ref())}
            {report}
        </div>
    }
}

/// A progress bar, if a job has reported its progress.
pub fn working(answer: Option<&Answer>, on_stop: Option<&Callback<usize>>) -> Html {
    let Some(&Answer::Working { done, total }) = answer else { return Html::default() };
    let stop = on_stop.map(|on_stop| button("Stop", on_stop.reform(move |()| done)));
    element("div", "row late", [progress("Progress", done, total)].into_iter().chain(stop).collect())
}

#[derive(Properties, PartialEq)]
pub struct FoldProps {
    pub title: &'static str,
    #[prop_or_default]
    pub starts_open: bool,
    pub children: Html,
}

#[component]
pub fn Fold(props: &FoldProps) -> Html {
    let is_open = use_state_eq(|| props.starts_open);
    let setter = is_open.setter();
    let ontoggle = move |event: Event| {
        if let Some(fold) =
            event.target_dyn_into::<web_sys::Element>().filter(|fold| fold.class_name() == "card fold")
        {
            setter.set(wasm_bindgen::JsCast::unchecked_ref::<HtmlDetailsElement>(&fold).open());
        }
    };
    html! {
        <details class="card fold" open={*is_open} {ontoggle}>
            <summary>{props.title}</summary>
            if *is_open { {props.children.clone()} }
        </details>
    }
}
