//! A small triangle of fractions with some numerators missing, for the screen and for paper.

use turnwise_app::assignment::OrderCount;
use turnwise_app::say;
use turnwise_core::cards::Deck;
use yew::prelude::*;

/// `fill` gives what stands in each gap, by its place among `gaps`. The tops of `parents` are marked.
pub fn gapped_triangle(
    rows: &[Vec<OrderCount>],
    gaps: &[Deck],
    parents: &[Deck],
    fill: impl Fn(usize) -> Html,
) -> Html {
    let entry = |n: usize, m: usize, OrderCount { count, total }: OrderCount| {
        let top = match gaps.iter().position(|&gap| gap == Deck { n, m }) {
            Some(place) => html! { <span class="gap">{fill(place)}</span> },
            None => html! { <b>{count}</b> },
        };
        let class = classes!("fraction", parents.contains(&Deck { n, m }).then_some("parent"));
        html! { <span {class}>{top}<span class="unseen">{"/"}</span><span>{total}</span></span> }
    };
    let row = |(n, row): (usize, &Vec<OrderCount>)| {
        let entries = (1..).zip(row).map(|(m, &orders)| entry(n, m, orders));
        html! { <div role="group" aria-label={say!(gapped_row, n)}>{for entries}</div> }
    };
    html! { <div class="gapped" translate="no">{for (1..).zip(rows).map(row)}</div> }
}
