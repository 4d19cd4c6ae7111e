//! The rules and the deck in words, which one press turns into a sentence with fields.

use turnwise_app::link::{CardsSetup, Cause, Problem, read_number};
use turnwise_app::say;
use turnwise_app::words::{Gap, sentences};
use turnwise_core::cards::DECK_RANGE;
use yew::prelude::*;

use crate::forms::{RulesSentence, rules_in_words};
use crate::navigation::use_frame;
use crate::widgets::{Field, Form, edit, sentence};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CardsSetup,
    pub on_change: Callback<CardsSetup>,
}

#[component]
pub fn Rules(Props { setup, on_change }: &Props) -> Html {
    let may = use_frame().may;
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
    let deck = say!(cards_deck, cards = setup.deck.n, n = Gap(0), m = Gap(1));
    html! {
        <Form settings={format!("{} {} {}", setup.rules, setup.deck.n, setup.deck.m)}>
            <RulesSentence rules={setup.rules.clone()} on_change={on_rules}>
                {sentence(&deck, &[cards_field(setup, on_change), reds_field(setup, on_change)])}
            </RulesSentence>
        </Form>
    }
}

fn cards_field(setup: &CardsSetup, on_change: &Callback<CardsSetup>) -> Html {
    let deck = setup.deck;
    let set_n = edit(setup, on_change, |setup, n| setup.deck.n = n);
    let apply = Callback::from(move |text: String| {
        let n = read_number("n", &text, DECK_RANGE)?;
        if n < deck.m {
            return Err(Problem::new("n", &text, Cause::LessThan { other: "m", value: deck.m }));
        }
        set_n.emit(n);
        Ok(())
    });
    html! { <Field label={say!(cards_field_n)} letter="n" value={deck.n} {apply} /> }
}

fn reds_field(setup: &CardsSetup, on_change: &Callback<CardsSetup>) -> Html {
    let deck = setup.deck;
    let set_m = edit(setup, on_change, |setup, m| setup.deck.m = m);
    let apply = Callback::from(move |text: String| {
        let m = read_number("m", &text, DECK_RANGE)?;
        if m > deck.n {
            return Err(Problem::new("m", &text, Cause::MoreThan { other: "n", value: deck.n }));
        }
        set_m.emit(m);
        Ok(())
    });
    html! { <Field label={say!(cards_field_m)} letter="m" value={deck.m} {apply} /> }
}
