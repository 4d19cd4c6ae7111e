//! The card that holds the grids, filled from the stored table or from a person's experiment.

use std::rc::Rc;

use turnwise_app::export::Format;
use turnwise_app::in_words::cases::CaseState;
use turnwise_app::in_words::variant::rule;
use turnwise_app::jobs::tools::{ExportCases, ExportExperiment, LookUpCases};
use turnwise_app::jobs::{Download, Job, JobRequest};
use turnwise_app::link::read_number;
use turnwise_app::page::CasesSetup;
use turnwise_app::say;
use turnwise_app::work::Experiment;
use turnwise_core::cases::CaseRange;
use yew::prelude::*;

use super::experiment::{self, ExperimentControls};
use super::grid::CaseGrids;
use super::key::key;
use super::least::shows_research;
use super::range_form::range_form;
use crate::navigation::use_page_context;
use crate::view_memory;
use crate::widgets::{Downloads, Field, Form, checkbox, edit, labelled, segmented, waiting};
use crate::work::use_work;
use crate::worker::use_job;

/// What fills the grids.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    Experiment,
    Stored,
}

#[derive(Clone, Copy, PartialEq)]
struct ShowsMethod(bool);

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CasesSetup,
    pub on_change: Callback<CasesSetup>,
}

#[component]
pub fn WhoWins(Props { setup, on_change }: &Props) -> Html {
    let may = use_page_context().may;
    let work = use_work().work;
    let experiment = &work.experiment;
    let range = &setup.range;
    let lookup = use_job(may.see_stored_results.then(|| LookUpCases(range.clone())));
    let stored = lookup.answer.as_deref();
    let preferred = use_state_eq(|| Source::Experiment);
    let method = use_state_eq(|| view_memory::recall("").unwrap_or(ShowsMethod(false)));

    let tried = experiment::states(experiment, setup);
    let has_tried = tried.iter().any(|&state| state != CaseState::NotRun);
    let can_choose = has_tried && may.see_stored_results && !experiment.is_running();
    let shows_experiment = if can_choose { *preferred == Source::Experiment } else { has_tried };
    let is_loading = may.see_stored_results && !shows_experiment && !lookup.done;
    let states = if shows_experiment {
        tried
    } else {
        stored.into_iter().flatten().copied().map(CaseState::from).collect()
    };
    let has_methods = may.see_stored_results && !shows_experiment;
    let shows_method = has_methods && method.0;
    let set_method = Callback::from(move |is_shown| {
        view_memory::remember("", ShowsMethod(is_shown));
        method.set(ShowsMethod(is_shown));
    });
    let exports =
        if shows_experiment { experiment_exports(experiment, range) } else { stored_exports(range) };
    html! {
        <section class="card overview" aria-label={say!(cases_who_wins)} aria-busy={is_loading.to_string()}>
            if may.is_full_page { <h2 class="headline">{say!(cases_title)}</h2> }
            if may.change_settings { {range_form(setup, on_change)} }
            if let Some(rule) = rule(range.variant, "k").filter(|_| !shows_research(may)) { <p class="quiet">{rule}</p> }
            if may.is_full_page { <p class="quiet">{say!(cases_cells)}</p> }
            <Form settings={setup.seconds.to_string()}>
                <div class="row">
                    <ExperimentControls setup={setup.clone()} />
                    if may.change_settings { {settings(setup, on_change)} }
                </div>
            </Form>
            if can_choose {
                <div class="row">
                    {source_choice(&preferred)}
                    if let Some(stored) = stored {
                        <p>{experiment::comparison(experiment, range, stored)}</p>
                    }
                </div>
            }
            <div class="row spread">
                {key(range.variant)}
                if has_methods { {checkbox(&say!(cases_show_method), shows_method, set_method)} }
            </div>
            if shows_method { <p class="quiet">{say!(cases_method_key)}</p> }
            if is_loading { {waiting(lookup.status)} }
            <CaseGrids range={range.clone()} states={Rc::new(states)} {shows_method} />
            if may.see_stored_results || shows_experiment {
                <Downloads label={say!(cases_export)} choices={exports} />
            }
        </section>
    }
}

fn settings(setup: &CasesSetup, on_change: &Callback<CasesSetup>) -> Html {
    let set_seconds = edit(setup, on_change, |setup, seconds| setup.seconds = seconds);
    let set_blank = edit(setup, on_change, |setup, is_blank| setup.is_blank = is_blank);
    let apply = Callback::from(move |text: String| {
        set_seconds.emit(read_number("seconds", &text, CasesSetup::SECONDS_RANGE)?);
        Ok(())
    });
    let label = say!(cases_seconds);
    html! {
        <>
            {labelled(&label, html! { <Field label={label.clone()} value={setup.seconds} {apply} /> })}
            {checkbox(&say!(cases_hide), setup.is_blank, set_blank)}
        </>
    }
}

fn source_choice(preferred: &UseStateHandle<Source>) -> Html {
    let choices = [(Source::Experiment, say!(cases_mine)), (Source::Stored, say!(cases_stored))];
    let setter = preferred.setter();
    segmented(&say!(cases_grid), choices, **preferred, Callback::from(move |source| setter.set(source)))
}

fn stored_exports(range: &CaseRange) -> Vec<(AttrValue, JobRequest<Download>)> {
    let formats = [Format::Csv, Format::Markdown, Format::Latex];
    formats.map(|format| (format.name().into(), ExportCases(range.clone(), format).request())).into()
}

fn experiment_exports(experiment: &Experiment, range: &CaseRange) -> Vec<(AttrValue, JobRequest<Download>)> {
    let trials = experiment.trials_in(range);
    let results: Vec<_> = trials.into_iter().map(|(rules, trial)| (rules, trial.result())).collect();
    vec![
        (Format::Csv.name().into(), ExportExperiment(results.clone(), Format::Csv).request()),
        (say!(cases_results_file).into(), ExportExperiment(results, Format::Json).request()),
    ]
}
