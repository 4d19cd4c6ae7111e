//! One game, played card by card.

use turnwise_app::link::CardsSetup;
use turnwise_app::say;
use turnwise_core::Ending;
use turnwise_core::cards::{Deal, Drawn};
use yew::prelude::*;

use super::table::table;
use crate::widgets::{primary_tool_button, tool_button};

pub fn panel(setup: &CardsSetup, seed: u64, on_play: &Callback<CardsSetup>) -> Html {
    let deal = Deal::shuffled(&setup.rules, setup.deck, seed);
    let end = deal.cards.len();
    let drawn = setup.drawn.min(end);
    let go_to = |setup: CardsSetup| on_play.reform(move |()| setup.clone());
    let draw_to = |drawn| go_to(CardsSetup { drawn, ..setup.clone() });
    // The many games keep their own seed, so that a shuffle leaves them as they are.
    let sample = (setup.deals > 0).then_some(setup.sample_seed().unwrap_or(seed));
    let shuffle = go_to(CardsSetup { seed: Some(seed.wrapping_add(1)), sample, drawn: 0, ..setup.clone() });
    html! {
        <section class="card" aria-label={say!(cards_one_game)}>
            <div class="status" role="status">
                <p class="headline">{headline(&deal, drawn)}</p>
                {" "}
                <p class="quiet">{last_card(&deal.cards[..drawn])}</p>
            </div>
            {table(setup, &deal, drawn)}
            <div class="row">
                {primary_tool_button(&say!(cards_draw), drawn < end, draw_to(drawn + 1))}
                {tool_button(&say!(cards_draw_all), drawn < end, draw_to(end))}
                {tool_button(&say!(cards_shuffle), drawn > 0, shuffle)}
            </div>
        </section>
    }
}

fn headline(deal: &Deal, drawn: usize) -> String {
    match (deal.cards.get(drawn), deal.ending) {
        (Some(next), _) => say!(cards_to_draw, player = next.seat + 1),
        (None, Ending::Loses(player)) => say!(cards_loses, player, card = drawn),
        (None, Ending::Draw) => say!(cards_nobody_lost),
    }
}

fn last_card(cards: &[Drawn]) -> String {
    let card = cards.len();
    match cards.last() {
        None => say!(cards_shuffled),
        Some(Drawn { seat, is_red: true }) => say!(cards_drew_red, card, player = seat + 1),
        Some(Drawn { seat, is_red: false }) => say!(cards_drew_black, card, player = seat + 1),
    }
}
