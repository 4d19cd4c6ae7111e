//! One row of a grid, which holds the cases for one value of k.

use turnwise_app::in_words::cases::{CaseState, Letters, case_names};
use turnwise_core::Rules;
use yew::prelude::*;

use super::cells::{class_of, tag_of};
use crate::navigation::use_page_context;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub k: usize,
    /// How many cells at the start of the row are blank, because their boards are shorter than the sequence.
    pub blanks: usize,
    pub cells: Vec<(Rules, CaseState)>,
    pub shows_method: bool,
}

/// A row is a component of its own so that a new result redraws only one row.
#[component]
pub fn Row(&Props { k, blanks, ref cells, shows_method }: &Props) -> Html {
    let context = use_page_context();
    let letters = Letters::showing_method(shows_method);
    // An `<a>` without an `href` has no role, so a screen reader would not read out its name.
    let role = if context.may.leave { None } else { Some("img") };
    let cell = |(&(rules, state), name): (&(Rules, CaseState), String)| {
        let href = context.may.leave.then(|| context.href(rules.into()));
        html! {
            <td>
                <a class={class_of(state, shows_method)} {role} {href} data-case={tag_of(rules)} aria-label={name}
                    tabindex="-1">{letters.of(state)}</a>
            </td>
        }
    };
    html! {
        <tr>
            <th>{format!("k={k}")}</th>
            {for (0..blanks).map(|_| html! { <td /> })}
            {for cells.iter().zip(case_names(cells)).map(cell)}
        </tr>
    }
}
