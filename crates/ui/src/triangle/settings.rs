//! The controls that choose a triangle, and how it is shown.

use turnwise_app::catalogue::Gap;
use turnwise_app::link::read_number;
use turnwise_app::page::TriangleSetup;
use turnwise_app::say;
use turnwise_app::triangle::Notation;
use turnwise_core::cards::MODULUS_RANGE;
use turnwise_core::{CardRules, Ending};
use yew::prelude::*;

use super::notation::change_notation;
use crate::forms::{RulesSentence, loser_choice};
use crate::widgets::{Field, Form, edit, labelled, segmented, sentence};

pub fn game_sentence(setup: &TriangleSetup, on_new_game: &Callback<TriangleSetup>) -> Html {
    let on_rules = edit(setup, on_new_game, |setup, rules: CardRules| {
        if let Ending::Loses(player) = &mut setup.ending {
            *player = rules.players().min(*player);
        }
        setup.rules = rules;
    });
    html! {
        <Form settings={setup.rules.to_string()}>
            <RulesSentence rules={setup.rules.clone()} on_change={on_rules} />
        </Form>
    }
}

/// The sentence that says what an entry means, with a choice of whose losses are counted.
pub fn entry_sentence(setup: &TriangleSetup, on_change: &Callback<TriangleSetup>) -> Html {
    let on_ending = edit(setup, on_change, |setup, ending| setup.ending = ending);
    let loser = loser_choice(&setup.rules, setup.ending, on_ending);
    let words = match setup.show {
        Notation::Fractions | Notation::Reduced | Notation::Decimals => {
            say!(triangle_line_chance, loser = Gap(0))
        }
        Notation::Numerators => say!(triangle_line_count, loser = Gap(0)),
        Notation::Gasket => say!(triangle_line_spot, loser = Gap(0), modulus = setup.modulus),
    };
    html! { <p class="entry-sentence">{sentence(&words, &[loser])}</p> }
}

/// `go_to` is the form that finds an entry.
pub fn toolbar(setup: &TriangleSetup, on_change: &Callback<TriangleSetup>, go_to: Html) -> Html {
    let notations = [
        (Notation::Fractions, say!(triangle_fractions)),
        (Notation::Reduced, say!(triangle_reduced)),
        (Notation::Numerators, say!(triangle_numerators)),
        (Notation::Decimals, say!(triangle_decimals)),
        (Notation::Gasket, say!(triangle_gasket)),
    ];
    let on_show = edit(setup, on_change, change_notation);
    html! {
        <Form settings={setup.rules.to_string()}>
            <div class="row spread">
                {segmented(&say!(triangle_show), notations, setup.show, on_show)}
                if setup.show == Notation::Gasket { {modulus_field(setup, on_change)} }
                {rows_field(setup, on_change)}
                {go_to}
            </div>
        </Form>
    }
}

fn modulus_field(setup: &TriangleSetup, on_change: &Callback<TriangleSetup>) -> Html {
    let set_modulus = edit(setup, on_change, |setup, modulus: usize| setup.modulus = modulus as u8);
    let apply = Callback::from(move |text: String| {
        set_modulus.emit(read_number("mod", &text, MODULUS_RANGE)?);
        Ok(())
    });
    let label = say!(triangle_modulo);
    labelled(&label, html! { <Field label={label.clone()} value={usize::from(setup.modulus)} {apply} /> })
}

fn rows_field(setup: &TriangleSetup, on_change: &Callback<TriangleSetup>) -> Html {
    let set_rows = edit(setup, on_change, TriangleSetup::set_rows);
    let range = TriangleSetup::rows_range(setup.show);
    let apply = Callback::from(move |text: String| {
        set_rows.emit(read_number("rows", &text, range.clone())?);
        Ok(())
    });
    let label = say!(triangle_rows);
    labelled(&label, html! { <Field label={label.clone()} value={setup.rows} {apply} /> })
}
