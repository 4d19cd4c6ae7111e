//! The settings that apply to a whole assignment.

use turnwise_app::assignment::{Assignment, Scoring, TRIES_RANGE};
use turnwise_app::catalogue::Gap;
use turnwise_app::say;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::widgets::{button, checkbox, edit, select, sentence};

pub fn title_field(assignment: &Assignment, on_change: &Callback<Assignment>) -> Html {
    let oninput = edit(assignment, on_change, |assignment, event: InputEvent| {
        assignment.title = event.target_unchecked_into::<HtmlInputElement>().value();
    });
    html! {
        <input type="text" class="text-input set-title" dir="auto" autocomplete="off" aria-label={say!(set_title)}
            placeholder={say!(set_title_wanted)} value={assignment.title.clone()} {oninput} />
    }
}

pub fn settings(assignment: &Assignment, on_change: &Callback<Assignment>) -> Html {
    let counts = TRIES_RANGE.map(|tries| (Some(tries), say!(set_so_many_tries, tries)));
    let choices = counts.chain([(None, say!(set_unlimited_tries))]);
    let on_tries = edit(assignment, on_change, |assignment, tries| assignment.tries = tries);
    let on_explains = edit(assignment, on_change, |assignment, explains| assignment.explains = explains);
    let on_varies = edit(assignment, on_change, |assignment, varies| assignment.varies = varies);
    let on_halving = edit(assignment, on_change, |assignment, halves_later_tries| {
        assignment.scoring = Scoring::Weighted { halves_later_tries }
    });
    let on_update =
        edit(assignment, on_change, |assignment, ()| *assignment = assignment.brought_up_to_date());
    let is_old = !assignment.scoring.is_weighted() && !assignment.exercises.is_empty();
    let tries = select(&say!(set_tries), choices, assignment.tries, on_tries);
    html! {
        <div class="stack set-settings">
            <p>{sentence(&say!(set_tries_sentence, tries = Gap(0)), &[tries])}</p>
            if assignment.scoring.is_weighted() && assignment.tries != Some(1) {
                {checkbox(&say!(set_halves), assignment.scoring == Scoring::USUAL, on_halving)}
            }
            {checkbox(&say!(set_explains), assignment.explains, on_explains)}
            {checkbox(&say!(set_varies), assignment.varies, on_varies)}
            if is_old {
                <div class="notice of-marks"><p>{say!(set_is_old)}</p>{button(&say!(set_update), on_update)}</div>
            }
        </div>
    }
}
