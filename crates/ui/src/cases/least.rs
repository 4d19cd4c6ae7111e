//! The answer with which the view opens: the least winning n for each k.

use turnwise_app::export::Format;
use turnwise_app::in_words::cases_thresholds::{Least, Thresholds};
use turnwise_app::in_words::variant::{least_title, rule};
use turnwise_app::jobs::Job;
use turnwise_app::jobs::tools::{ExportChart, ExportLeast, FindThresholds};
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_core::cases::CaseRange;
use yew::prelude::*;

use crate::navigation::page_link;
use crate::widgets::{Downloads, PlotView, awaited, prose};
use crate::worker::use_job;

/// Whether to show the conclusions drawn from the table. They need a full page, and would give away a hidden table.
pub fn shows_research(may: Permissions) -> bool {
    may.see_stored_results && may.is_full_page
}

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
            <h2 class="headline">{least_title(range.variant)}</h2>
            <p class="quiet">{rule(range.variant, "k").unwrap_or_else(|| say!(least_game))}</p>
            <div class="findings" aria-busy={(!state.done).to_string()} data-unfinished={say!(print_unfinished)}>
                {awaited(found, &state)}
            </div>
            {for_a_paper(range)}
        </section>
    }
}

/// The menu that exports the table and the chart for a paper. Only the standard rules have a chart.
fn for_a_paper(range: &CaseRange) -> Html {
    let chart = |format| ExportChart(range.clone(), format).request();
    let tables = [Format::Csv, Format::LatexFragment].map(|format| {
        (say!(figure_table_as, format = format.name()), ExportLeast(range.clone(), format).request())
    });
    let charts =
        Format::PICTURES.map(|format| (say!(figure_chart_as, format = format.name()), chart(format)));
    let charts = charts.into_iter().filter(|_| range.variant.is_standard());
    let choices: Vec<_> =
        tables.into_iter().chain(charts).map(|(name, job)| (AttrValue::from(name), job)).collect();
    html! { <Downloads label={say!(figure_for_a_paper)} {choices} painted={chart(Format::Png)} /> }
}

fn thresholds(Thresholds { lead, leasts, plot, text }: &Thresholds) -> Html {
    html! {
        <>
            <p>{lead}</p>
            <ul class="leasts">{for leasts.iter().map(tile)}</ul>
            if let Some(plot) = plot {
                <div class="panels">
                    <PlotView plot={plot.clone()} has_key=true />
                    {prose(text)}
                </div>
            } else {
                {prose(text)}
            }
        </>
    }
}

fn tile(&Least { k, ref n, board }: &Least) -> Html {
    html! {
        <li class={classes!(board.is_none().then_some("open"))}>
            <span>{say!(least_goal, k)}</span>
            <b>{n}</b>
            {match board {
                Some(rules) => page_link("", &say!(least_play, n = rules.n()), rules.into()),
                None => html! { <span>{say!(least_unknown)}</span> },
            }}
        </li>
    }
}
