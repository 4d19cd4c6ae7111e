//! Solves a range afresh, cell by cell, with a time limit for each.

use gloo_timers::callback::Timeout;
use turnwise_app::jobs::proofs::SolveAfresh;
use turnwise_app::link::CasesSetup;
use turnwise_app::words::list;
use turnwise_app::work::{Action, Comparison, Experiment, ExperimentAction, Trial};
use turnwise_core::Rules;
use turnwise_core::cases::{CaseRange, How, Known};
use yew::prelude::*;

use super::grid::Finding;
use crate::widgets::{button, primary_button, progress, waiting_words};
use crate::work::use_work;
use crate::worker::{WorkerStatus, use_job};

/// The board that is being searched.
fn running_case(experiment: &Experiment, setup: &CasesSetup) -> Option<Rules> {
    if experiment.is_running() { experiment.next_case(&setup.range, setup.seconds) } else { None }
}

/// In the order of [`CaseRange::cases`]. `None` if the experiment has not reached this range.
pub fn findings(experiment: &Experiment, setup: &CasesSetup) -> Option<Vec<Finding>> {
    let running = running_case(experiment, setup);
    let finding = |rules| match experiment.trial_of(rules) {
        _ if running == Some(rules) => Finding::Running,
        Some(Trial::Winner(winner)) => Finding::Known(Known { winner, how: How::Solved }),
        Some(Trial::OpenAfter(_)) => Finding::Open,
        None => Finding::NotRun,
    };
    let findings: Vec<Finding> = setup.range.cases().map(finding).collect();
    findings.iter().any(|&finding| finding != Finding::NotRun).then_some(findings)
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CasesSetup,
}

/// Runs the experiment for as long as it is on the page.
#[component]
pub fn ExperimentControls(Props { setup }: &Props) -> Html {
    let handle = use_work();
    let experiment = &handle.work.experiment;
    let act = handle.act.reform(Action::Experiment);
    let running = running_case(experiment, setup);
    let job = use_job(running.map(SolveAfresh));

    let winner = job.answer.as_deref().copied().flatten();
    // A cell's clock starts with its search, and not while the worker is on its way.
    let searched = running.filter(|_| job.status == WorkerStatus::Ready);
    use_effect_with((searched, winner, setup.seconds), {
        let act = act.clone();
        move |&(searched, winner, seconds)| {
            let (trial, wait_ms) = match winner {
                Some(winner) => (Trial::Winner(winner), 0),
                None => (Trial::OpenAfter(seconds), 1000 * seconds as u32),
            };
            let timer = searched
                .map(|rules| Timeout::new(wait_ms, move || act.emit(ExperimentAction::Note(rules, trial))));
            move || drop(timer)
        }
    });
    use_effect_with(experiment.is_running() && running.is_none(), {
        let act = act.clone();
        move |&has_finished| {
            if has_finished {
                act.emit(ExperimentAction::Stop);
            }
        }
    });

    let trials = experiment.trials_in(&setup.range);
    let tried = trials.len();
    let open = trials.iter().filter(|(_, trial)| trial.winner().is_none()).count();
    let total = setup.range.cases().count();
    let tally = format!("{tried} of {total} cells tried afresh, and {open} left open.");
    let send = |action| act.reform(move |()| action);
    let main_button = if running.is_some() {
        primary_button("Stop", send(ExperimentAction::Stop))
    } else if tried == 0 {
        primary_button("Run the experiment", send(ExperimentAction::Run))
    } else if experiment.next_case(&setup.range, setup.seconds).is_some() {
        primary_button("Go on", send(ExperimentAction::Run))
    } else {
        let act = act.clone();
        let run_again = move |()| {
            act.emit(ExperimentAction::Clear);
            act.emit(ExperimentAction::Run);
        };
        primary_button("Run it again", run_again.into())
    };
    html! {
        <>
            {main_button}
            <span aria-live="polite">if tried > 0 && running.is_none() { {tally.clone()} }</span>
            if running.is_some() {
                <span class="quiet">
                    if job.status == WorkerStatus::Ready { {tally} } else { {waiting_words(job.status, "".into())} }
                </span>
                {progress("Cells tried", tried, total)}
            }
            if tried > 0 {
                {button("Clear the experiment", send(ExperimentAction::Clear))}
            }
            if experiment.can_get_back() {
                {button("Get the experiment back", send(ExperimentAction::GetBack))}
            }
        </>
    }
}

/// The experiment's winners beside the stored ones, in words.
pub fn comparison(experiment: &Experiment, range: &CaseRange, stored: &[Option<Known>]) -> String {
    let Comparison { agreeing, new, differing } = experiment.compare(range, stored);
    let mut words = format!(
        "Beside the stored results: {agreeing} the same, {} different, and {new} that they leave open.",
        differing.len()
    );
    if !differing.is_empty() {
        words += &format!(" Please report that they differ on {}.", list(differing, "and"));
    }
    words
}
