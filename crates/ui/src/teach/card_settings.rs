//! The settings of a question about a card game.

use std::ops::RangeInclusive;

use turnwise_app::assignment::{ExerciseForm, GAP_ROWS_RANGE, GAPS_RANGE, Subject};
use turnwise_app::catalogue::Gap;
use turnwise_app::say;
use yew::prelude::*;

use crate::forms::{RulesSentence, deck_sentence, loser_choice};
use crate::widgets::{Form, edit, select, sentence};

pub fn card_settings(form: &ExerciseForm, on_change: &Callback<ExerciseForm>) -> Html {
    let subject = form.kind.subject();
    let on_rules = edit(form, on_change, ExerciseForm::set_cards);
    let on_deck = edit(form, on_change, |form, deck| form.deck = deck);
    let on_ending = edit(form, on_change, |form, ending| form.ending = ending);
    let loser = loser_choice(&form.cards, form.ending, on_ending);
    html! {
        <Form settings={format!("{} {} {}", form.cards, form.deck.n, form.deck.m)}>
            <RulesSentence rules={form.cards.clone()} on_change={on_rules}>
                if subject != Subject::Triangle { {deck_sentence(form.deck, &on_deck)} }
            </RulesSentence>
            if subject != Subject::AllPlayers {
                <p class="sentence">{sentence(&say!(set_loser, loser = Gap(0)), &[loser])}</p>
            }
            if subject == Subject::Triangle { {gaps_sentence(form, on_change)} }
        </Form>
    }
}

fn gaps_sentence(form: &ExerciseForm, on_change: &Callback<ExerciseForm>) -> Html {
    let counts = |range: RangeInclusive<usize>| range.map(|value| (value, say!(value_alone, value)));
    let on_rows = edit(form, on_change, |form, rows| form.rows = rows);
    let on_gaps = edit(form, on_change, |form, gaps| form.gaps = gaps);
    let controls = [
        select(&say!(triangle_rows), counts(GAP_ROWS_RANGE), form.rows, on_rows),
        select(&say!(set_gaps), counts(GAPS_RANGE), form.gaps, on_gaps),
    ];
    let words = say!(set_gaps_sentence, count = form.gaps, rows = Gap(0), gaps = Gap(1));
    html! { <p class="sentence">{sentence(&words, &controls)}</p> }
}
