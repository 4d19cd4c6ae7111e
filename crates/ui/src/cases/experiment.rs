//! Solves a range afresh, cell by cell, with a time limit for each.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use turnwise_core::internal::cases::{CaseRange, How, Known};
use turnwise_core::internal::messages::{Answer, Job};
use yew::prelude::*;

use super::grid::Finding;
use crate::widgets::{element, primary_button, progress};
use crate::worker::use_job;

struct Run {
    range: CaseRange,
    findings: Vec<Finding>,
    is_running: bool,
}

pub struct Experiment {
    /// `None` until it has been run on this range.
    pub findings: Option<Rc<Vec<Finding>>>,
    pub controls: Html,
    pub forget: Callback<()>,
}

#[hook]
pub fn use_experiment(range: &CaseRange, seconds: usize) -> Experiment {
    let state = use_state(|| None::<Run>);
    let run = state.as_ref().filter(|run| run.range == *range);
    let (found, total) = (run.map(|run| run.findings.clone()).unwrap_or_default(), range.cases().count());
    let current = range.cases().nth(found.len()).filter(|_| run.is_some_and(|run| run.is_running));
    let job = use_job(current.map(Job::SolveAfresh));
    let (setter, wanted) = (state.setter(), range.clone());
    let set = Callback::from(move |(findings, is_running)| {
        setter.set(Some(Run { range: wanted.clone(), findings, is_running }))
    });

    let winner = if let Some(&Answer::Winner(winner)) = job.answer.as_deref() { winner } else { None };
    let so_far = found.clone();
    let record = set.reform(move |finding| ([&so_far[..], &[finding]].concat(), true));
    use_effect_with((current, winner), move |_| {
        let (finding, wait) = winner.map_or((Finding::Open, 1000 * seconds as u32), |winner| {
            (Finding::Known(Known { winner, how: How::Solved }), 0)
        });
        let timer = current.map(|_| Timeout::new(wait, move || record.emit(finding)));
        move || drop(timer)
    });

    let (done, open) = (found.len(), found.iter().filter(|&&finding| finding == Finding::Open).count());
    let findings =
        run.map(|_| Rc::new(found.iter().copied().chain(current.map(|_| Finding::Running)).collect()));
    let (label, next) = match current {
        Some(_) => ("Stop", (found, false)),
        None if 0 < done && done < total => ("Go on", (found, true)),
        None => ("Run the experiment", (Vec::new(), true)),
    };
    let words = format!("{done} of {total} cells tried afresh, and {open} left open.");
    let controls = html! {
        <>
            {primary_button(label, set.reform(move |()| next.clone()))}
            <span aria-live="polite">if run.is_some() && current.is_none() { {words.clone()} }</span>
            if current.is_some() { {element("span", "quiet", words.into())}{progress("Cells tried", done, total)} }
        </>
    };
    Experiment { findings, controls, forget: Callback::from(move |()| state.set(None)) }
}
