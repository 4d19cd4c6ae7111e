//! A deck as a sentence to edit.

use turnwise_app::catalogue::Gap;
use turnwise_app::link::{Cause, Problem, read_number};
use turnwise_app::say;
use turnwise_core::cards::{DECK_RANGE, Deck};
use yew::prelude::*;

use crate::widgets::{Field, sentence};

/// A sentence with fields for the deck's n and m. It must be inside a `Form`.
pub fn deck_sentence(deck: Deck, on_change: &Callback<Deck>) -> Html {
    let words = say!(cards_deck, cards = deck.n, n = Gap(0), m = Gap(1));
    sentence(&words, &[cards_field(deck, on_change.clone()), reds_field(deck, on_change.clone())])
}

fn cards_field(deck: Deck, on_change: Callback<Deck>) -> Html {
    let apply = Callback::from(move |text: String| {
        let n = read_number("n", &text, DECK_RANGE)?;
        if n < deck.m {
            return Err(Problem::new("n", &text, Cause::LessThan { other: "m", value: deck.m }));
        }
        on_change.emit(Deck { n, ..deck });
        Ok(())
    });
    html! { <Field label={say!(cards_field_n)} letter="n" value={deck.n} {apply} /> }
}

fn reds_field(deck: Deck, on_change: Callback<Deck>) -> Html {
    let apply = Callback::from(move |text: String| {
        let m = read_number("m", &text, DECK_RANGE)?;
        if m > deck.n {
            return Err(Problem::new("m", &text, Cause::MoreThan { other: "n", value: deck.n }));
        }
        on_change.emit(Deck { m, ..deck });
        Ok(())
    });
    html! { <Field label={say!(cards_field_m)} letter="m" value={deck.m} {apply} /> }
}
