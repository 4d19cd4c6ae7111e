//! Runs a job in the worker, and shows its progress and its report.

use turnwise_app::in_words::report::Report;
use turnwise_app::jobs::JobRequest;
use turnwise_app::jobs::messages::JobProgress;
use turnwise_app::say;
use yew::prelude::*;

use super::buttons::button;
use super::labels::progress;
use super::plot::PlotView;
use super::prose::prose;
use super::waiting::{awaited, waiting};
use crate::worker::use_job_request;

#[derive(Properties, PartialEq)]
pub struct FindingsProps {
    pub job: JobRequest<Report>,
    /// Called when Stop is pressed, with how far the job had come. If it is `None`, there is no Stop button.
    #[prop_or_default]
    pub on_stop: Option<Callback<usize>>,
    /// Hides the report and shows only the progress, for an exercise whose answer the report would give away.
    #[prop_or_default]
    pub only_progress: bool,
    /// Called with the report's element, once the whole report is in it.
    #[prop_or_default]
    pub on_shown: Option<Callback<NodeRef>>,
}

#[component]
pub fn Findings(FindingsProps { job, on_stop, only_progress, on_shown }: &FindingsProps) -> Html {
    let state = use_job_request(Some(job.clone()));
    let node = use_node_ref();
    let on_shown = on_shown.clone();
    use_effect_with((node.clone(), state.done), move |(node, is_done)| {
        if *is_done && let Some(on_shown) = on_shown {
            on_shown.emit(node.clone());
        }
    });
    let report = match state.last_finished.as_deref() {
        Some(report) => html! {
            <>
                if let Some(plot) = &report.plot { <PlotView plot={plot.clone()} /> }
                {prose(&report.text)}
            </>
        },
        _ => Html::default(),
    };
    html! {
        <div class="stack findings" ref={node} aria-busy={(!state.done).to_string()} data-unfinished={say!(print_unfinished)}>
            {working(state.progress, on_stop.as_ref())}
            if !only_progress {
                {awaited(report, &state)}
            } else if !state.done {
                {waiting(state.status)}
            }
        </div>
    }
}

/// A progress bar, if a job has reported its progress.
pub fn working(so_far: Option<JobProgress>, on_stop: Option<&Callback<usize>>) -> Html {
    let Some(JobProgress { done, total }) = so_far else { return Html::default() };
    let stop = on_stop.map(|on_stop| button(&say!(stop), on_stop.reform(move |()| done)));
    html! { <div class="row late">{progress(&say!(progress), done, total)}{stop}</div> }
}
