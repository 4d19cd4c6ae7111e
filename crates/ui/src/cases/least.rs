//! The answer with which the view opens: the least winning n for each k.

use turnwise_app::export::Format;
use turnwise_app::jobs::Job;
use turnwise_app::jobs::tools::{ExportChart, ExportLeast, FindThresholds};
use turnwise_app::say;
use turnwise_app::wording::cases_thresholds::{Least, Thresholds};
use turnwise_core::cases::CaseRange;
use turnwise_core::variants::Variant;
use yew::prelude::*;

use super::cells::game_of;
use crate::navigation::page_link;
use crate::widgets::{Downloads, PlotView, awaited, prose};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub range: CaseRange,
}

#[component]
pub fn LeastWinning(Props { range }: &Props) -> Html {
    let state = use_job(Some(FindThresholds(range.clone())));
    let found = state.last_finished.as_deref().map(thresholds).unwrap_or_default();
    html! {
        <section class="card overview least">
            <h2 class="headline">{say!(least_title)}</h2>
            <p class="quiet">{say!(least_game)}</p>
            <div class="findings" aria-busy={(!state.done).to_string()} data-unfinished={say!(print_unfinished)}>
                {awaited(found, &state)}
            </div>
            {for_a_paper(None, range)}
        </section>
    }
}

/// Only the standard rules have a chart.
pub fn for_a_paper(variant: Option<Variant>, range: &CaseRange) -> Html {
    let chart = |format| ExportChart(range.clone(), format).order();
    let tables = [Format::Csv, Format::LatexFragment].map(|format| {
        (say!(figure_table_as, format = format.name()), ExportLeast(variant, range.clone(), format).order())
    });
    let charts =
        Format::PICTURES.map(|format| (say!(figure_chart_as, format = format.name()), chart(format)));
    let charts = charts.into_iter().filter(|_| variant.is_none());
    let choices: Vec<_> =
        tables.into_iter().chain(charts).map(|(name, job)| (AttrValue::from(name), job)).collect();
    html! { <Downloads label={say!(figure_for_a_paper)} {choices} painted={chart(Format::Png)} /> }
}

fn thresholds(Thresholds { lead, leasts, plot, text }: &Thresholds) -> Html {
    html! {
        <>
            <p>{lead}</p>
            <ul class="leasts">{for leasts.iter().map(|least| tile(least, None))}</ul>
            <div class="panels">
                <PlotView plot={plot.clone()} has_key=true />
                {prose(text)}
            </div>
        </>
    }
}

pub fn tile(&Least { k, ref n, board }: &Least, variant: Option<Variant>) -> Html {
    html! {
        <li class={classes!(board.is_none().then_some("open"))}>
            <span>{say!(least_goal, k)}</span>
            <b>{n}</b>
            {match board {
                Some(rules) => page_link("", &say!(least_play, n = rules.n()), game_of(variant, rules)),
                None => html! { <span>{say!(least_unknown)}</span> },
            }}
        </li>
    }
}
