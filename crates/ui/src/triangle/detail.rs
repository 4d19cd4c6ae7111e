//! What the selected entry means, and where it comes from.

use turnwise_core::Ending;
use turnwise_core::internal::cards::{Detail, Parents};
use turnwise_core::internal::link::TriangleSetup;
use turnwise_core::internal::messages::{Answer, Job};
use turnwise_core::internal::words::count;
use yew::prelude::*;

use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
}

#[component]
pub fn SelectedEntry(Props { setup }: &Props) -> Html {
    let state = use_job(setup.selected.map(|deck| Job::Detail {
        rules: setup.rules.clone(),
        ending: setup.ending,
        deck,
    }));
    let content = match state.last_finished.as_deref().filter(|_| setup.selected.is_some()) {
        Some(Answer::Detail(Some(detail))) => explanation(detail, setup.ending),
        _ => html! { <p class="quiet">{"Pick an entry to see how it comes from the two above it."}</p> },
    };
    html! {
        <section class="card detail" aria-label="Selected entry" aria-live="polite" aria-busy={(setup.selected.is_some() && !state.done).to_string()}>
            {content}
        </section>
    }
}

fn explanation(detail: &Detail, ending: Ending) -> Html {
    let Detail { deck, count: top, total, decimal, .. } = detail;
    let sign = if detail.decimal_is_exact { '=' } else { '≈' };
    let who = if ending == Ending::Draw { "Nobody loses".to_owned() } else { ending.to_string() };
    let long = total.len() > 12;
    html! { <>
        <h2>{format!("{}, {} of them red", count(deck.n, "card"), deck.m)}</h2>
        <p class={if long { "digits" } else { "headline" }}>{format!("{top}/{total} {sign} {decimal}")}</p>
        <p class="quiet">
            {if long { format!("{who} in that share of the orders.") } else { format!("{who} in {top} of the {total} orders.") }}
        </p>
        if let Some(parents) = &detail.parents {
            <div class={long.then_some("digits")}>{sums(detail, parents)}</div>
        } else {
            <p>{"It is at the end of its row, so it does not have two parents."}</p>
        }
    </> }
}

fn sums(detail: &Detail, Parents { counts, totals, sum_of_counts, .. }: &Parents) -> Html {
    html! { <>
        <p>{format!("Parents: {}/{} and {}/{}", counts[0], totals[0], counts[1], totals[1])}</p>
        <p>
            {"Tops: "}<b>{format!("{} + {} = {sum_of_counts}", counts[0], counts[1])}</b>
            if detail.pascal_like == Some(false) {
                {format!(", not {}", detail.count)}
            }
        </p>
        <p>{"Bottoms: "}<b>{format!("{} + {} = {}", totals[0], totals[1], detail.total)}</b></p>
    </> }
}
