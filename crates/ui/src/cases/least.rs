//! The answer with which the view opens: the least winning n for each k.

use turnwise_app::jobs::tools::FindThresholds;
use turnwise_app::say;
use turnwise_app::wording::cases_thresholds::{Least, Thresholds};
use turnwise_core::cases::CaseRange;
use yew::prelude::*;

use crate::navigation::page_link;
use crate::widgets::{PlotView, awaited, prose};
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
        </section>
    }
}

fn thresholds(Thresholds { lead, leasts, plot, text }: &Thresholds) -> Html {
    html! {
        <>
            <p>{lead}</p>
            <ul class="leasts">{for leasts.iter().map(tile)}</ul>
            <div class="panels">
                <PlotView plot={plot.clone()} has_key=true />
                {prose(text)}
            </div>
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
