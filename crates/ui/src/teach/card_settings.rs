//! The settings of a question about a card game.

use std::ops::RangeInclusive;

use turnwise_app::assignment::{ExerciseForm, GAP_ROWS_RANGE, GAPS_RANGE, Subject};
use turnwise_app::catalogue::Gap;
use turnwise_app::say;
use yew::prelude::*;

use crate::forms::{RulesSentence, deck_sentence, loser_choice};
use crate::widgets::{Form, edit, select, sentence};

pub fn card_settings(sketch: &ExerciseForm, on_change: &Callback<ExerciseForm>) -> Html {
    let subject = sketch.kind.subject();
    let on_rules = edit(sketch, on_change, ExerciseForm::set_cards);
    let on_deck = edit(sketch, on_change, |sketch, deck| sketch.deck = deck);
    let on_ending = edit(sketch, on_change, |sketch, ending| sketch.ending = ending);
    let loser = loser_choice(&sketch.cards, sketch.ending, on_ending);
    html! {
        <Form settings={format!("{} {} {}", sketch.cards, sketch.deck.n, sketch.deck.m)}>
            <RulesSentence rules={sketch.cards.clone()} on_change={on_rules}>
                if subject != Subject::Triangle { {deck_sentence(sketch.deck, &on_deck)} }
            </RulesSentence>
            if subject != Subject::AllPlayers {
                <p class="sentence">{sentence(&say!(set_loser, loser = Gap(0)), &[loser])}</p>
            }
            if subject == Subject::Triangle { {gaps_sentence(sketch, on_change)} }
        </Form>
    }
}

fn gaps_sentence(sketch: &ExerciseForm, on_change: &Callback<ExerciseForm>) -> Html {
    let counts = |range: RangeInclusive<usize>| range.map(|value| (value, say!(value_alone, value)));
    let on_rows = edit(sketch, on_change, |sketch, rows| sketch.rows = rows);
    let on_gaps = edit(sketch, on_change, |sketch, gaps| sketch.gaps = gaps);
    let controls = [
        select(&say!(triangle_rows), counts(GAP_ROWS_RANGE), sketch.rows, on_rows),
        select(&say!(set_gaps), counts(GAPS_RANGE), sketch.gaps, on_gaps),
    ];
    let words = say!(set_gaps_sentence, count = sketch.gaps, rows = Gap(0), gaps = Gap(1));
    html! { <p class="sentence">{sentence(&words, &controls)}</p> }
}
