//! The Cards view: one game at the table, and then many.

mod many_games;
mod one_game;
mod pace;
mod seat;
mod settings;
mod table;

use turnwise_app::page::{CardsSetup, Page};
use turnwise_app::say;
use turnwise_app::work::Action;
use yew::prelude::*;

use self::one_game::OneGame;
use self::settings::Rules;
use crate::browser;
use crate::navigation::{HistoryUpdate, use_page_context};
use crate::work::use_work;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CardsSetup,
}

#[component]
pub fn CardsView(Props { setup }: &Props) -> Html {
    let context = use_page_context();
    let handle = use_work();
    let is_sample_awaited = use_mut_ref(|| false);
    let fallback_seed = *use_state(browser::random_seed);
    let seed = setup.seed.unwrap_or(fallback_seed);
    // From the first card on, the link must name the shuffle.
    let on_play = context.open.reform(move |setup: CardsSetup| {
        (Page::Cards(CardsSetup { seed: setup.seed.or(Some(seed)), ..setup }), HistoryUpdate::Replace)
    });
    let on_new_game = context
        .open
        .reform(|setup| (Page::Cards(CardsSetup { drawn: 0, guess: None, ..setup }), HistoryUpdate::Push));
    let on_get_back = handle.work.can_get_page_back().then(|| handle.act.reform(|()| Action::GetPageBack));
    html! {
        <div class="deal">
            <section class="card" aria-label={say!(cards_one_game)}>
                <Rules setup={setup.clone()} on_change={on_new_game} />
                <OneGame setup={setup.clone()} {seed} on_play={&on_play} />
            </section>
            {many_games::panel(setup, seed, context.may, &on_play, on_get_back, is_sample_awaited)}
        </div>
    }
}
