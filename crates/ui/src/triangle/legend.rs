//! The key to a triangle's marks.

use turnwise_app::catalogue::{Gap, LONGEST_NUMBER};
use turnwise_app::page::TriangleSetup;
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_app::triangle::Notation;
use turnwise_core::cards::digits_in_row;
use yew::prelude::*;

use crate::widgets::sentence;

/// Draws the key. Where answers are hidden, the key does not give the rule away.
pub fn legend(setup: &TriangleSetup, may: Permissions) -> Html {
    let &TriangleSetup { show, rows, .. } = setup;
    let has_long_numbers = show != Notation::Decimals && digits_in_row(rows) > LONGEST_NUMBER;
    html! {
        <section class="card legend" aria-label={say!(legend_label)}>
            <p class="quiet">{say!(legend_rows)}</p>
            if show != Notation::Gasket {
                if setup.subtracted().is_none() {
                    <p>{outline(show, may)}</p>
                    <p><span class="swatch starting" aria-hidden="true" />{say!(legend_starting)}</p>
                }
                <p><span class="swatch exception" aria-hidden="true">{"≠"}</span>{exception(show, may)}</p>
                if has_long_numbers {
                    <p class="quiet">{say!(legend_rounded, digits = LONGEST_NUMBER)}</p>
                }
            }
        </section>
    }
}

fn outline(show: Notation, may: Permissions) -> Html {
    let name = html! { <b class="red">{say!(legend_outline_name)}</b> };
    let meaning = say!(legend_outline, name = Gap(0));
    if !may.see_answers {
        return sentence(&meaning, &[name]);
    }
    let names_a_control = show.hides_the_counts();
    let rule = html! { <span class={names_a_control.then_some("not-printed")}>{rule(show)}</span> };
    sentence(&say!(sentence_after_sentence, earlier = meaning, next = Gap(1)), &[name, rule])
}

fn rule(show: Notation) -> String {
    match show {
        Notation::Fractions => say!(legend_rule_fractions),
        Notation::Numerators | Notation::Gasket => say!(legend_rule_counts),
        Notation::Reduced | Notation::Decimals => say!(legend_rule_hidden),
    }
}

fn exception(show: Notation, may: Permissions) -> String {
    match show {
        Notation::Reduced | Notation::Decimals => say!(legend_exception_hidden),
        _ if !may.see_answers => say!(legend_exception),
        Notation::Fractions => say!(legend_exception_fractions),
        Notation::Numerators | Notation::Gasket => say!(legend_exception_counts),
    }
}
