//! What the worker reports.

use turnwise_app::messages::{Answer, Job};
use yew::prelude::*;

use super::plot::PlotView;
use super::{awaited, button, element, progress, prose, waiting};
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
        Some(Answer::Report(report)) => html! {
            <>
                if let Some(plot) = &report.plot { <PlotView plot={plot.clone()} /> }
                {prose(&report.text)}
            </>
        },
        _ => Html::default(),
    };
    html! {
        <div class="stack findings" aria-busy={(!state.done).to_string()}>
            {working(state.answer.as_deref(), on_stop.as_ref())}
            if !only_progress {
                {awaited(report, &state)}
            } else if !state.done {
                {waiting(state.status)}
            }
        </div>
    }
}

/// A progress bar, if a job has reported its progress.
pub fn working(answer: Option<&Answer>, on_stop: Option<&Callback<usize>>) -> Html {
    let Some(&Answer::Working { done, total }) = answer else { return Html::default() };
    let stop = on_stop.map(|on_stop| button("Stop", on_stop.reform(move |()| done)));
    element("div", "row late", [progress("Progress", done, total)].into_iter().chain(stop).collect())
}
