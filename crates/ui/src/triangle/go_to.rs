//! Going to an entry by its n and m.

use turnwise_app::link::{Cause, Problem, read_number};
use turnwise_app::page::TriangleSetup;
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_core::cards::Deck;
use yew::prelude::*;

use crate::widgets::{Field, Form, labelled};

/// The form that selects an entry. If the settings may be changed, it also accepts a row beyond the last.
pub fn go_to(setup: &TriangleSetup, may: Permissions, on_select: &Callback<Deck>) -> Html {
    let deck = setup.selected.unwrap_or(Deck { n: 1, m: 1 });
    let range = if may.change_settings { TriangleSetup::rows_range(setup.show) } else { 1..=setup.rows };
    let set_n = Callback::from({
        let (range, on_select) = (range.clone(), on_select.clone());
        move |text: String| {
            let n = read_number("n", &text, range.clone())?;
            on_select.emit(Deck { n, m: deck.m.min(n) });
            Ok(())
        }
    });
    let on_select = on_select.clone();
    let set_m = Callback::from(move |text: String| {
        let m = read_number("m", &text, range.clone())?;
        if m > deck.n {
            return Err(Problem::new("m", &text, Cause::MoreThan { other: "n", value: deck.n }));
        }
        on_select.emit(Deck { m, ..deck });
        Ok(())
    });
    let fields = html! {
        <>
            <Field label={say!(triangle_go_to_n)} letter="n" value={deck.n} apply={set_n} />
            <Field label={say!(triangle_go_to_m)} letter="m" value={deck.m} apply={set_m} />
        </>
    };
    html! { <Form settings={format!("{} {}", deck.n, deck.m)}>{labelled(&say!(triangle_go_to), fields)}</Form> }
}
