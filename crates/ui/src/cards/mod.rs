//! The Cards view: one game at the table, and then many.

mod many_games;
mod one_game;
mod settings;
mod table;

use turnwise_app::link::{CardsSetup, Page};
use turnwise_app::say;
use turnwise_app::words::sentences;
use turnwise_app::work::Action;
use yew::prelude::*;

use crate::browser;
use crate::forms::rules_in_words;
use crate::navigation::{History, use_frame};
use crate::work::use_work;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CardsSetup,
}

#[component]
pub fn CardsView(Props { setup }: &Props) -> Html {
    let frame = use_frame();
    let handle = use_work();
    let luck = *use_state(browser::random_seed);
    let seed = setup.seed.unwrap_or(luck);
    // From the first card on, the link must name the shuffle.
    let on_play = frame.open.reform(move |setup: CardsSetup| {
        (Page::Cards(CardsSetup { seed: setup.seed.or(Some(seed)), ..setup }), History::Replace)
    });
    let on_new_game =
        frame.open.reform(|setup| (Page::Cards(CardsSetup { drawn: 0, ..setup }), History::Push));
    let on_get_back = handle.work.can_get_page_back().then(|| handle.act.reform(|()| Action::GetPageBack));
    html! {
        <>
            if frame.may.change_settings { {settings::game_sentence(setup, &on_new_game)} }
            if frame.may.has_task { <p class="task">{task(setup)}</p> }
            <div class="panels">
                {one_game::panel(setup, seed, &on_play)}
                {many_games::panel(setup, seed, frame.may, &on_play, on_get_back)}
            </div>
        </>
    }
}

fn task(CardsSetup { rules, deck, .. }: &CardsSetup) -> String {
    let deck = say!(cards_deck, cards = deck.n, n = deck.n, m = deck.m);
    sentences([rules_in_words(rules), deck, say!(cards_task)])
}
