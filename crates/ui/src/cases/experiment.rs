//! Solves a range afresh, cell by cell, with a time limit for each.

use gloo_timers::callback::Timeout;
use turnwise_app::catalogue::{and_list, sentences};
use turnwise_app::in_words::cases::CaseState;
use turnwise_app::jobs::proofs::SolveAfresh;
use turnwise_app::page::CasesSetup;
use turnwise_app::say;
use turnwise_app::work::{Action, CaseTrial, Comparison, Experiment, ExperimentAction};
use turnwise_core::Rules;
use turnwise_core::cases::{CaseRange, Evidence, Known};
use yew::prelude::*;

use crate::widgets::{button, primary_button, progress, waiting_words};
use crate::work::use_work;
use crate::worker::{WorkerStatus, use_job};

/// The board that is being searched.
fn running_case(experiment: &Experiment, setup: &CasesSetup) -> Option<Rules> {
    if experiment.is_running() { experiment.next_case(&setup.range, setup.seconds) } else { None }
}

/// The state of each case in the experiment, in the order of [`CaseRange::cases`].
pub fn states(experiment: &Experiment, setup: &CasesSetup) -> Vec<CaseState> {
    let running = running_case(experiment, setup);
    let state = |rules| match experiment.trial_of(rules) {
        _ if running == Some(rules) => CaseState::Running,
        Some(CaseTrial::Solved(result)) => CaseState::Known(Known { result, evidence: Evidence::Solved }),
        Some(CaseTrial::OpenAfter(_)) => CaseState::Open,
        None => CaseState::NotRun,
    };
    setup.range.cases().map(state).collect()
}

/// The experiment's results beside the stored ones, in words.
pub fn comparison(experiment: &Experiment, range: &CaseRange, stored: &[Option<Known>]) -> String {
    let Comparison { agreeing, new, differing } = experiment.compare(range, stored);
    let counts = say!(cases_compared, same = agreeing, different = differing.len(), new);
    if differing.is_empty() {
        return counts;
    }
    sentences([counts, say!(cases_differ, boards = and_list(differing))])
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CasesSetup,
}

/// The experiment's buttons. The experiment runs only while this component is on the page.
#[component]
pub fn ExperimentControls(Props { setup }: &Props) -> Html {
    let handle = use_work();
    let experiment = &handle.work.experiment;
    let act = handle.act.reform(Action::Experiment);
    let running = running_case(experiment, setup);
    let status = use_trial(running, setup.seconds, &act);
    let has_finished = experiment.is_running() && running.is_none();
    use_effect_with(has_finished, {
        let act = act.clone();
        move |&has_finished| {
            if has_finished {
                act.emit(ExperimentAction::Stop);
            }
        }
    });

    let trials = experiment.trials_in(&setup.range);
    let tried = trials.len();
    let open = trials.iter().filter(|(_, trial)| trial.result().is_none()).count();
    let total = setup.range.cases().count();
    let tally = say!(cases_tally, tried, total, open);
    let send = |action| act.reform(move |()| action);
    let main_button = if running.is_some() {
        primary_button(&say!(stop), send(ExperimentAction::Stop))
    } else if tried == 0 {
        primary_button(&say!(cases_run), send(ExperimentAction::Run))
    } else if experiment.next_case(&setup.range, setup.seconds).is_some() {
        primary_button(&say!(cases_go_on), send(ExperimentAction::Run))
    } else {
        let act = act.clone();
        let run_again = move |()| {
            act.emit(ExperimentAction::Clear);
            act.emit(ExperimentAction::Run);
        };
        primary_button(&say!(cases_run_again), run_again.into())
    };
    html! {
        <>
            {main_button}
            <span aria-live="polite">if tried > 0 && running.is_none() { {tally.clone()} }</span>
            if running.is_some() {
                <span class="quiet">{waiting_words(status, tally)}</span>
                {progress(&say!(cases_tried), tried, total)}
            }
            if tried > 0 {
                {button(&say!(cases_clear), send(ExperimentAction::Clear))}
            }
            if experiment.can_get_back() {
                {button(&say!(cases_get_back), send(ExperimentAction::GetBack))}
            }
        </>
    }
}

/// Searches a case, and notes either its result or that its time ran out.
#[hook]
fn use_trial(case: Option<Rules>, seconds: usize, act: &Callback<ExperimentAction>) -> WorkerStatus {
    let job = use_job(case.map(SolveAfresh));
    let result = job.answer.as_deref().copied().flatten();
    // A cell's time limit starts with its search, and not while the worker is loading.
    let searched = if job.status == WorkerStatus::Ready { case } else { None };
    let act = act.clone();
    use_effect_with((searched, result, seconds), move |_| {
        let trial = result.map_or(CaseTrial::OpenAfter(seconds), CaseTrial::Solved);
        let wait_ms = if result.is_some() { 0 } else { 1000 * seconds as u32 };
        let note = |rules| Timeout::new(wait_ms, move || act.emit(ExperimentAction::Note(rules, trial)));
        let timer = searched.map(note);
        move || drop(timer)
    });
    job.status
}
