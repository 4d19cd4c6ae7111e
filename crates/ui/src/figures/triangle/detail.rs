//! The selected entry: its explanation, and its orders as cards.

use turnwise_app::catalogue::comma_list;
use turnwise_app::in_words::cards::{ChanceBar, Description};
use turnwise_app::jobs::cards::DescribeEntry;
use turnwise_app::page::{CardsSetup, Page, TriangleSetup};
use turnwise_app::say;
use turnwise_core::cards::{DECK_RANGE, Deck, DeckOrder};
use yew::prelude::*;

use crate::figures::card;
use crate::navigation::{page_link, use_page_context};
use crate::widgets::{awaited, prose};
use crate::worker::use_job;

/// A fraction with more characters than this is set in small print.
const LONG_HEADLINE: usize = 32;
/// More orders than this start folded away.
const MOST_ORDERS_UNFOLDED: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
    /// Leaves out the other players, for a lesson.
    #[prop_or_default]
    pub is_brief: bool,
    /// Says which triangle the entry is in, where there are two.
    #[prop_or_default]
    pub whose: Option<String>,
    /// Called with the element that holds the main explanation, once that is on the page.
    #[prop_or_default]
    pub on_explained: Callback<NodeRef>,
}

#[component]
pub fn SelectedEntry(props: &Props) -> Html {
    let setup = &props.setup;
    // A gasket has rows beyond the largest deck.
    let deck = setup.selected.filter(|deck| DECK_RANGE.contains(&deck.n));
    let state = use_job(deck.map(|deck| DescribeEntry {
        rules: setup.rules.clone(),
        ending: setup.ending,
        deck,
        minus: setup.subtracted(),
    }));
    let explanation_node = use_node_ref();
    let has_room = use_page_context().may.is_full_page;
    use_effect_with((setup.selected, state.done), {
        let (explanation_node, on_explained) = (explanation_node.clone(), props.on_explained.clone());
        let is_explained = state.done || deck.is_none();
        move |_| {
            if is_explained {
                on_explained.emit(explanation_node);
            }
        }
    });
    let content = match (deck, state.last_finished.as_deref()) {
        (Some(deck), Some(Some(description))) => {
            awaited(described(props, deck, description, explanation_node, has_room), &state)
        }
        (Some(_), _) => awaited(Html::default(), &state),
        (None, _) if setup.selected.is_some() => {
            html! { <p class="quiet">{say!(entry_too_deep, row = DECK_RANGE.end())}</p> }
        }
        (None, _) => html! { <p class="quiet">{say!(entry_pick)}</p> },
    };
    let is_waiting = deck.is_some() && !state.done;
    let has_nothing_to_print = deck.is_none() || is_waiting;
    let class = classes!(
        "card",
        "detail",
        has_nothing_to_print.then_some("not-printed"),
        is_waiting.then_some("print-waits")
    );
    html! {
        <section {class} aria-label={say!(entry_label)} aria-busy={is_waiting.to_string()}>{content}</section>
    }
}

fn described(
    Props { setup, is_brief, whose, .. }: &Props,
    deck: Deck,
    description: &Description,
    explanation_node: NodeRef,
    has_room: bool,
) -> Html {
    let is_long = description.headline.len() > LONG_HEADLINE;
    let deal = Page::Cards(CardsSetup { rules: setup.rules.clone(), deck, ..CardsSetup::default() });
    let class = classes!("stack", is_long.then_some("digits"));
    let is_difference = description.endings.is_empty();
    let is_whole = !is_brief && !is_difference;
    let more = html! {
        <>
            if is_whole { <div class={class.clone()}>{prose(&description.sum)}{endings(description)}</div> }
            if !description.orders.is_empty() { {orders(description)} }
        </>
    };
    html! {
        <>
            if let Some(whose) = whose { <p class="quiet">{whose}</p> }
            <h2>{say!(value_alone, value = deck)}</h2>
            <div class={classes!(class, "explanation")} aria-live="polite" ref={explanation_node}>
                <p class="headline">{&description.headline}</p>
                {prose(&description.text)}
            </div>
            // An embed's frame has a fixed height, so the rest is folded away there.
            if has_room || *is_brief || is_difference {
                {more}
            } else {
                <details><summary>{say!(entry_more_about)}</summary><div class="stack">{more}</div></details>
            }
            if is_whole { <div class="row">{page_link("button", &say!(entry_deal), deal)}</div> }
        </>
    }
}

/// Every seat's chance, as a table whose rows are also bars.
fn endings(Description { endings, together, .. }: &Description) -> Html {
    let row = |ChanceBar { name, chance, per_thousand }: &ChanceBar| {
        let bar = format!(
            r#"<svg viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true"><rect width="{per_thousand}" height="1"/></svg>"#
        );
        html! { <tr><td>{name}{Html::from_html_unchecked(bar.into())}</td><td>{chance}</td></tr> }
    };
    html! {
        <div class="prose bars">
            <table>
                <tbody>
                    <tr><th>{say!(entry_ending)}</th><th>{say!(entry_chance)}</th></tr>
                    {for endings.iter().map(row)}
                    <tr><td><b>{say!(entry_together)}</b></td><td><b>{together}</b></td></tr>
                </tbody>
            </table>
        </div>
    }
}

fn orders(Description { orders, more_orders, .. }: &Description) -> Html {
    let red = say!(entry_red);
    let black = say!(entry_black);
    let order = |DeckOrder { reds, drawn }: &DeckOrder| {
        let colours = comma_list(reds.iter().map(|&is_red| if is_red { &red } else { &black }));
        let name = say!(entry_order, colours, card = drawn);
        let cards = reds.iter().enumerate().map(|(place, &is_red)| card(is_red, place < *drawn));
        html! { <div class="hand" role="img" aria-label={name}>{for cards}</div> }
    };
    html! {
        <details open={orders.len() <= MOST_ORDERS_UNFOLDED}>
            <summary>{say!(entry_orders)}</summary>
            <p class="quiet">{say!(entry_faint)}</p>
            <div class="orders">{for orders.iter().map(order)}</div>
            if *more_orders > 0 { <p class="quiet">{say!(entry_more, orders = more_orders)}</p> }
        </details>
    }
}
