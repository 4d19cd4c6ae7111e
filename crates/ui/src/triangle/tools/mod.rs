//! The tools that open beside a triangle when they are asked for.

mod compare;
mod drawer;
mod formula;
mod sequence;

use turnwise_app::page::{Tools, TriangleSetup};
use turnwise_app::say;
use turnwise_app::triangle::Notation;
use yew::prelude::*;

pub use self::compare::{Comparison, pinned_beside};
pub use self::formula::{FormulaTool, use_formula};
pub use self::sequence::SequenceTool;
use crate::widgets::{button, edit};

/// A button for each tool that is closed.
pub fn openers(setup: &TriangleSetup, on_change: &Callback<TriangleSetup>) -> Html {
    let on_open = edit(setup, on_change, |setup, open: fn(&mut TriangleSetup)| open(setup));
    let opener = |label: String, open: fn(&mut TriangleSetup)| button(&label, on_open.reform(move |()| open));
    let Tools { pinned, sequence, formula, .. } = &setup.tools;
    html! {
        <div class="row not-printed" role="group" aria-label={say!(tools_label)}>
            if pinned.is_none() { {opener(say!(compare_open), |setup| setup.tools.pinned = Some(setup.as_pinned()))} }
            if sequence.is_none() { {opener(say!(sequence_open), open_column)} }
            if formula.is_none() && setup.show != Notation::Gasket {
                {opener(say!(formula_open), |setup| setup.tools.formula = Some(String::new()))}
            }
        </div>
    }
}

fn open_column(setup: &mut TriangleSetup) {
    let [column, _] = sequence::sequences_through(setup.selected);
    setup.tools.sequence = Some(column);
}
