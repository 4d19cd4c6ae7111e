//! The rules and the deck in words, which one press turns into a sentence with fields.

use turnwise_app::catalogue::sentences;
use turnwise_app::page::CardsSetup;
use turnwise_app::say;
use yew::prelude::*;

use crate::forms::{RulesSentence, deck_sentence, rules_in_words};
use crate::navigation::use_page_context;
use crate::widgets::{Form, edit};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CardsSetup,
    pub on_change: Callback<CardsSetup>,
}

#[component]
pub fn Rules(Props { setup, on_change }: &Props) -> Html {
    let may = use_page_context().may;
    let is_open = use_state_eq(|| false);
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    let CardsSetup { rules, deck, .. } = setup;
    let deck = say!(cards_deck, cards = deck.n, n = deck.n, m = deck.m);
    let task = if may.has_task { say!(cards_task) } else { String::new() };
    html! {
        <div class="stack">
            <div class="deal-rules">
                <p class={may.has_task.then_some("task")}>{sentences([rules_in_words(rules), deck, task])}</p>
                if may.change_settings {
                    <button type="button" class="button" aria-expanded={is_open.to_string()} onclick={toggle}>
                        {say!(cards_change)}
                    </button>
                }
            </div>
            if may.change_settings && *is_open { <div class="not-printed">{game_sentence(setup, on_change)}</div> }
        </div>
    }
}

fn game_sentence(setup: &CardsSetup, on_change: &Callback<CardsSetup>) -> Html {
    let on_rules = edit(setup, on_change, |setup, rules| setup.rules = rules);
    let on_deck = edit(setup, on_change, |setup, deck| setup.deck = deck);
    html! {
        <Form settings={format!("{} {} {}", setup.rules, setup.deck.n, setup.deck.m)}>
            <RulesSentence rules={setup.rules.clone()} on_change={on_rules}>
                {deck_sentence(setup.deck, &on_deck)}
            </RulesSentence>
        </Form>
    }
}
