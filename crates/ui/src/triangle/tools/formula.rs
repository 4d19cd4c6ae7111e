//! "Test my formula".

use std::rc::Rc;

use turnwise_app::in_words::cards::FormulaReport;
use turnwise_app::jobs::tools::TestFormula;
use turnwise_app::page::{LONGEST_FORMULA, TriangleSetup};
use turnwise_app::say;
use turnwise_core::cards::Deck;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::drawer::{Drawer, finding};
use crate::widgets::{edit, primary_button, relay, use_half_typed, use_revealed, waiting};
use crate::worker::{WorkerStatus, use_job};

#[derive(Clone, PartialEq)]
pub enum FormulaState {
    NoFormula,
    Awaited(WorkerStatus),
    Tested(Rc<Result<FormulaReport, String>>),
}

impl FormulaState {
    /// For each entry, row by row, whether the formula gives its numerator.
    pub fn matches(&self) -> Vec<Vec<bool>> {
        let Self::Tested(tested) = self else { return Vec::new() };
        tested.as_ref().as_ref().map(|report| report.matches.clone()).unwrap_or_default()
    }
}

#[hook]
pub fn use_formula(setup: &TriangleSetup) -> FormulaState {
    let text = setup.tools.formula.clone().filter(|text| !text.is_empty());
    let job = text.map(|text| TestFormula {
        text,
        rules: setup.rules.clone(),
        ending: setup.ending,
        rows: setup.rows,
        minus: setup.subtracted(),
    });
    let is_asked = job.is_some();
    let state = use_job(job);
    match state.answer {
        Some(tested) => FormulaState::Tested(tested),
        None if is_asked => FormulaState::Awaited(state.status),
        None => FormulaState::NoFormula,
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
    pub outcome: FormulaState,
    pub on_change: Callback<TriangleSetup>,
    pub on_select: Callback<Deck>,
}

#[component]
pub fn FormulaTool(Props { setup, outcome, on_change, on_select }: &Props) -> Html {
    let input = use_node_ref();
    // A formula that is too long is not put in the link, which it could make too long to open.
    let is_too_long = use_state_eq(|| false);
    let oninput = use_half_typed(&input, "formula".into(), setup.tools.formula.as_deref());
    let on_formula = edit(setup, on_change, |setup, formula| setup.tools.formula = formula);
    let submit = relay(&on_formula, {
        let input = input.clone();
        let is_too_long = is_too_long.setter();
        move |()| {
            let text = input.cast::<HtmlInputElement>()?.value().trim().to_owned();
            let fits = text.chars().count() <= LONGEST_FORMULA;
            is_too_long.set(!fits);
            fits.then_some(Some(text))
        }
    });
    let onkeydown = relay(&submit, |event: KeyboardEvent| (event.key() == "Enter").then_some(()));
    // The formula is tested again after each change of the rules, and that must not move the page.
    let last_tested = use_mut_ref(|| None);
    if matches!(outcome, FormulaState::Tested(_)) {
        last_tested.replace(setup.tools.formula.clone());
    }
    let result_node = use_revealed(Some((last_tested.borrow().clone(), *is_too_long)));
    let problem = |words: String| html! { <p class="form-problem" role="alert">{words}</p> };
    let result = match outcome {
        _ if *is_too_long => problem(say!(formula_too_long, most = LONGEST_FORMULA)),
        FormulaState::NoFormula => Html::default(),
        FormulaState::Awaited(status) => waiting(*status),
        FormulaState::Tested(tested) => match &**tested {
            Ok(report) => {
                html! { <><p class="quiet">{&report.read_as}</p>{finding(&report.finding, on_select)}</> }
            }
            Err(words) => problem(words.clone()),
        },
    };
    html! {
        <Drawer title={say!(formula_open)} on_close={on_formula.reform(|()| None)}>
            <p class="quiet not-printed">{say!(formula_help)}</p>
            <div class="row not-printed">
                <input ref={input} class="text-input formula" type="text" aria-label={say!(formula_label)}
                    autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go" {oninput} {onkeydown} />
                {primary_button(&say!(formula_test), submit)}
            </div>
            <div class="stack" aria-live="polite" ref={result_node}>{result}</div>
        </Drawer>
    }
}
