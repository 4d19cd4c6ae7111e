//! One game: a guess at who will lose, and then the cards, one by one.

use turnwise_app::page::CardsSetup;
use turnwise_app::say;
use turnwise_core::Ending;
use turnwise_core::cards::{Deal, Drawn};
use yew::prelude::*;

use super::pace::use_pace;
use super::table::CardTable;
use crate::navigation::use_page_context;
use crate::widgets::{edit, primary_tool_button, relay, tool_button};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CardsSetup,
    pub seed: u64,
    pub on_play: Callback<CardsSetup>,
}

#[component]
pub fn OneGame(Props { setup, seed, on_play }: &Props) -> Html {
    let may = use_page_context().may;
    let (held_back, hold_back) = use_pace();
    let deal = Deal::shuffled(&setup.rules, setup.deck, *seed);
    let end = deal.cards.len();
    let drawn = setup.drawn.min(end);
    let shown = drawn.saturating_sub(held_back);
    let play = |next: CardsSetup, held_back: usize| {
        let hold_back = hold_back.clone();
        on_play.reform(move |()| {
            hold_back.emit(held_back);
            next.clone()
        })
    };
    let take = play(CardsSetup { drawn: drawn + 1, ..setup.clone() }, 0);
    let take_all = play(CardsSetup { drawn: end, ..setup.clone() }, end.saturating_sub(drawn + 1));
    // Shuffling must not change the results of the many games, so their seed is fixed here. On a locked page it is
    // fixed even before they have been dealt.
    let keeps_sample = setup.deals > 0 || !may.change_settings;
    let sample = keeps_sample.then_some(setup.sample_seed().unwrap_or(*seed));
    let shuffle = play(CardsSetup { seed: Some(seed.wrapping_add(1)), sample, drawn: 0, ..setup.clone() }, 0);
    let on_guess =
        edit(setup, on_play, |setup, guess| setup.guess = (setup.guess != Some(guess)).then_some(guess));

    let can_take = drawn < end;
    let is_over = shown == end;
    let table = CardTable { setup, deal: &deal, shown, on_guess: (drawn == 0).then_some(on_guess) };
    let [take_button, shuffle_button] =
        if is_over { [tool_button, primary_tool_button] } else { [primary_tool_button, tool_button] };
    html! {
        <>
            <div class="deal-status" role="status">
                <p class="headline">{headline(&deal, shown)}</p>
                {" "}
                <p class="quiet">{remark(&deal, shown, setup.guess)}</p>
            </div>
            {table.view(relay(&take, move |_| can_take.then_some(())))}
            <div class="row deal-buttons">
                {take_button(&say!(cards_take), can_take, take)}
                {tool_button(&say!(cards_take_all), can_take, take_all)}
                {shuffle_button(&say!(cards_shuffle), drawn > 0, shuffle)}
            </div>
        </>
    }
}

fn headline(deal: &Deal, shown: usize) -> String {
    match (deal.cards.get(shown), deal.ending) {
        _ if shown == 0 => say!(cards_who_will_lose),
        (Some(next), _) => say!(cards_turn, player = next.seat + 1),
        (None, Ending::Loses(player)) => say!(cards_loses, player, card = shown),
        (None, Ending::Draw) => say!(cards_nobody_lost),
    }
}

/// The line under the headline. It is about the guess before and after the game, and about the last card during it.
fn remark(deal: &Deal, shown: usize, guess: Option<Ending>) -> String {
    let is_over = shown == deal.cards.len();
    let card = shown;
    match (deal.cards[..shown].last(), guess) {
        (None, None) => say!(cards_make_a_guess),
        (None, Some(Ending::Loses(player))) => say!(cards_guessed, player),
        (None, Some(Ending::Draw)) => say!(cards_guessed_draw),
        (_, Some(guess)) if is_over && guess == deal.ending => say!(cards_guess_right),
        (_, Some(Ending::Loses(player))) if is_over => say!(cards_guess_wrong, player),
        (_, Some(Ending::Draw)) if is_over => say!(cards_guess_wrong_draw),
        (Some(Drawn { seat, is_red: true, .. }), _) => say!(cards_took_red, card, player = seat + 1),
        (Some(Drawn { seat, is_red: false, .. }), _) => say!(cards_took_black, card, player = seat + 1),
    }
}
