//! The selected entry: its explanation, and its orders as cards.

use turnwise_app::jobs::cards::DescribeEntry;
use turnwise_app::link::{CardsSetup, Page, TriangleSetup};
use turnwise_app::wording::cards::Description;
use turnwise_app::words::join;
use turnwise_core::cards::{DECK_RANGE, DeckOrder};
use yew::prelude::*;

use crate::figures::card;
use crate::navigation::page_link;
use crate::widgets::{awaited, element, prose};
use crate::worker::use_job;

/// A fraction with more characters than this is set in small print.
const LONG_HEADLINE: usize = 32;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
    /// Leaves out the other players, for a lesson.
    #[prop_or_default]
    pub is_brief: bool,
}

#[component]
pub fn SelectedEntry(Props { setup, is_brief }: &Props) -> Html {
    let deck = setup.selected.filter(|deck| DECK_RANGE.contains(&deck.n));
    let state =
        use_job(deck.map(|deck| DescribeEntry { rules: setup.rules.clone(), ending: setup.ending, deck }));
    let content = match (deck, state.last_finished.as_deref()) {
        (Some(deck), Some(Some(detail))) => html! {
            <>
                <h2>{turnwise_app::say!(value_alone, value = deck)}</h2>
                <div class={if detail.headline.len() > LONG_HEADLINE { "stack digits" } else { "stack" }}
                    aria-live="polite">
                    {element("p", "headline", detail.headline.as_str().into())}{prose(&detail.text)}
                    if !is_brief { {prose(&detail.endings)} }
                </div>
                {orders(detail)}
                if !is_brief {
                    {element("div", "row", page_link("button", "Deal this deck",
                        Page::Cards(CardsSetup { rules: setup.rules.clone(), deck, ..CardsSetup::default() })))}
                }
            </>
        },
        (Some(_), _) => Html::default(),
        _ if setup.selected.is_some() => {
            element("p", "quiet", "Past row 1,000 an entry shows only its remainder.".into())
        }
        _ => element("p", "quiet", "Pick an entry to see how it comes from the two above it.".into()),
    };
    let content = if deck.is_some() { awaited(content, &state) } else { content };
    html! {
        <section class={classes!("card", "detail", (deck.is_none() || !state.done).then_some("not-printed"),
            (deck.is_some() && !state.done).then_some("print-waits"))}
            aria-label="Selected entry"
            aria-busy={(deck.is_some() && !state.done).to_string()}>{content}</section>
    }
}

fn orders(Description { orders, more_orders, .. }: &Description) -> Html {
    let order = |DeckOrder { reds, drawn }: &DeckOrder| {
        let name = format!(
            "{}; ends at card {drawn}",
            join(reds.iter().map(|&is_red| if is_red { "red" } else { "black" }), ", ")
        );
        let cards = reds.iter().enumerate().map(|(place, &is_red)| card(is_red, place < *drawn));
        html! { <div class="hand" role="img" aria-label={name}>{for cards}</div> }
    };
    html! {
        if !orders.is_empty() {
            <details open={orders.len() <= 8}>
                <summary>{"These orders, as cards"}</summary>
                <p class="quiet">{"Faint cards are never drawn."}</p>
                <div class="orders">{for orders.iter().map(order)}</div>
                if *more_orders > 0 { {element("p", "quiet", format!("And {more_orders} more.").into())} }
            </details>
        }
    }
}
