//! The Cases view: who wins each empty board, and the slides' conjectures.

mod experiment;
mod grid;
mod paper;
mod proof_check;
mod strategy;

use std::ops::RangeInclusive;
use std::rc::Rc;

use turnwise_app::export::Format;
use turnwise_app::jobs::tools::{
    CheckSlideClaims, ExportCases, ExportExperiment, FindThresholds, LookUpCases,
};
use turnwise_app::jobs::{Download, Job, Order};
use turnwise_app::link::{CasesSetup, Cause, Page, Problem, read_number};
use turnwise_app::work::Experiment;
use turnwise_core::cases::CaseRange;
use turnwise_core::sequence::{K_RANGE, N_RANGE};
use turnwise_core::{Board, Player, Rules};
use yew::prelude::*;

use self::experiment::ExperimentControls;
use self::grid::{CaseGrids, Finding};
use self::strategy::StrategyView;
use crate::navigation::{History, use_frame};
use crate::widgets::{
    Downloads, Field, Findings, Fold, Form, checkbox, edit, element, labelled, segmented, select, waiting,
};
use crate::work::use_work;
use crate::worker::use_job;

const KEY: &str = "C: Creator wins. B: Breaker wins. A small letter is known by a bound, or implied by another case. ? is open.";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CasesSetup,
}

#[component]
pub fn CasesView(Props { setup }: &Props) -> Html {
    let (frame, range) = (use_frame(), &setup.range);
    let (locked, on_change) =
        (frame.may.has_task, frame.open.reform(|setup| (Page::Cases(setup), History::Replace)));
    let shows_results = frame.may.see_stored_results;
    // A link to a strategy opens with it in sight.
    let strategy_comes_first = *use_state(|| setup.strategy.is_some());
    let stored = use_job(shows_results.then(|| LookUpCases(range.clone())));
    let stored_cases = stored.answer.as_deref();
    let work = use_work().work;
    let experiment = &work.experiment;
    let prefers_stored = use_state_eq(|| false);
    let tried = experiment::findings(experiment, setup);
    let can_compare = tried.is_some() && shows_results;
    let tried = tried.filter(|_| !(can_compare && *prefers_stored) || experiment.is_running());
    let shows_experiment = tried.is_some();
    let is_loading = shows_results && !shows_experiment && !stored.done;
    let findings = Rc::new(tried.unwrap_or_else(|| {
        stored_cases.into_iter().flatten().map(|known| known.map_or(Finding::Open, Finding::Known)).collect()
    }));
    let set_seconds = edit(setup, &on_change, |setup, seconds| setup.seconds = seconds);
    let apply = Callback::from(move |text: String| {
        read_number("seconds", &text, CasesSetup::SECONDS_RANGE).map(|seconds| set_seconds.emit(seconds))
    });
    let choices =
        if shows_experiment { experiment_exports(experiment, range) } else { stored_exports(range) };
    let first_strategy = Rules::new(13, 4, Board::Line, Player::Creator).unwrap_or_default();
    let on_strategy = edit(setup, &on_change, |setup, rules| setup.strategy = Some(rules));
    let strategy = html! {
        if !locked && (setup.strategy.is_some() || (shows_results && frame.may.is_full_page)) {
            <Fold title="A strategy to read" starts_open={setup.strategy.is_some()}>
                <StrategyView rules={setup.strategy.unwrap_or(first_strategy)} on_change={on_strategy} />
            </Fold>
        }
    };
    html! {
        <>
            if strategy_comes_first { {strategy.clone()} }
            if locked {
                {element("p", "task", "Your task: run the experiment, and look for a pattern in who wins.".into())}
            } else {
                {sentence(setup, &on_change)}
            }
            <section class="card overview" aria-label="Who wins" aria-busy={is_loading.to_string()}>
                <Form settings={setup.seconds.to_string()}>
                    <div class="row">
                        <ExperimentControls setup={setup.clone()} />
                        if !locked {
                            {labelled("Seconds for a cell",
                                html! { <Field label="Seconds for a cell" value={setup.seconds} {apply} /> })}
                            {checkbox("Hide the stored results", setup.is_blank,
                                edit(setup, &on_change, |setup, is_blank| setup.is_blank = is_blank))}
                        }
                    </div>
                </Form>
                if can_compare && !experiment.is_running() {
                    <div class="row">
                        {segmented("Grid", [(false, "My experiment"), (true, "Stored results")], *prefers_stored,
                            Callback::from(move |stored| prefers_stored.set(stored)))}
                        if let Some(stored) = stored_cases {
                            <p>{experiment::comparison(experiment, range, stored)}</p>
                        }
                    </div>
                }
                {element("p", "quiet", KEY.into())}
                if is_loading { {waiting(stored.status)} }
                <CaseGrids range={range.clone()} {findings} />
                if shows_results || shows_experiment { <Downloads label="Export" {choices} /> }
            </section>
            if shows_results && frame.may.is_full_page {
                <div class="panels overview">
                    <section class="card"><h2>{"The least winning n"}</h2>
                        <Findings job={FindThresholds(range.clone()).order()} /></section>
                    <section class="card"><h2>{"The slides’ claims, checked"}</h2>
                        <Findings job={CheckSlideClaims.order()} /></section>
                </div>
            }
            if !strategy_comes_first { {strategy} }
        </>
    }
}

fn stored_exports(range: &CaseRange) -> Vec<(AttrValue, Order<Download>)> {
    let formats = [Format::Csv, Format::Markdown, Format::Latex];
    formats.map(|format| (format.name().into(), ExportCases(range.clone(), format).order())).into()
}

fn experiment_exports(experiment: &Experiment, range: &CaseRange) -> Vec<(AttrValue, Order<Download>)> {
    let trials = experiment.trials_in(range);
    let winners: Vec<_> = trials.into_iter().map(|(rules, trial)| (rules, trial.winner())).collect();
    vec![
        ("CSV".into(), ExportExperiment(winners.clone(), Format::Csv).order()),
        ("Results file".into(), ExportExperiment(winners, Format::Json).order()),
    ]
}

fn sentence(setup: &CasesSetup, on_change: &Callback<CasesSetup>) -> Html {
    let range = &setup.range;
    let (set_k, set_n) = (
        edit(setup, on_change, |setup, k| setup.range.k = k),
        edit(setup, on_change, |setup, n| setup.range.n = n),
    );
    let (least_k, most_n) = (*range.k.start(), *range.n.end());
    let boards = [(None, "lines and circles"), (Some(Board::Line), "lines"), (Some(Board::Wrap), "circles")];
    let firsts =
        [(None, "either player"), (Some(Player::Creator), "Creator"), (Some(Player::Breaker), "Breaker")];
    html! {
        <Form settings={format!("{least_k} {} {} {most_n}", range.k.end(), range.n.start())}>
            <p class="sentence">
                {"Who wins with k from "}
                    {ends("k", &range.k, *K_RANGE.start()..=most_n.min(*K_RANGE.end()), *K_RANGE.end(), &set_k)}
                {" and n from "}{ends("n", &range.n, N_RANGE, *N_RANGE.end(),
                    &set_n.reform(move |n: RangeInclusive<usize>| *n.start()..=least_k.max(*n.end())))}
                {", on "}{select("Shapes", boards, range.board,
                    edit(setup, on_change, |setup, board| setup.range.board = board))}
                {" with "}{select("Who starts", firsts, range.first,
                    edit(setup, on_change, |setup, first| setup.range.first = first))}{" first?"}
            </p>
        </Form>
    }
}

/// The two ends of a range. Its start must be among `starts`, and its end at most `most`.
fn ends(
    letter: &'static str,
    range: &RangeInclusive<usize>,
    starts: RangeInclusive<usize>,
    most: usize,
    set: &Callback<RangeInclusive<usize>>,
) -> Html {
    let (from, to, least) = (*range.start(), *range.end(), *starts.start());
    let (set_from, set_to) = (set.clone(), set.clone());
    let apply_from = Callback::from(move |text: String| {
        read_number(letter, &text, starts.clone()).map(|from| set_from.emit(from..=to.max(from)))
    });
    let apply_to = Callback::from(move |text: String| {
        let to = read_number(letter, &text, least..=most)?;
        (to >= from)
            .then(|| set_to.emit(from..=to))
            .ok_or_else(|| Problem::new(letter, &text, Cause::LessThan { other: "the first", value: from }))
    });
    html! {
        <>
            <Field label={format!("Least {letter}")} value={from} apply={apply_from} />{" to "}
            <Field label={format!("Greatest {letter}")} value={to} apply={apply_to} />
        </>
    }
}
