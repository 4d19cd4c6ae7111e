//! A winning strategy, to follow on a board and to unfold.

use std::rc::Rc;

use turnwise_app::in_words::strategy::Outline;
use turnwise_app::jobs::proofs::FindStrategy;
use turnwise_app::say;
use turnwise_core::Rules;
use web_sys::HtmlDetailsElement;
use yew::prelude::*;

use super::follow::FollowedStrategy;
use super::follow_variant::VariantStrategy;
use super::proof_check::ProofTools;
use crate::forms::rules_sentence;
use crate::view_memory;
use crate::widgets::{button, inline, waiting};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub on_change: Callback<Rules>,
}

/// Which branches are open. A branch is identified by its path: the index chosen at each fork.
#[derive(Clone, Default)]
struct Unfolded {
    all: bool,
    exceptions: Vec<Vec<usize>>,
}

impl Unfolded {
    fn recall(rules: Rules) -> Self {
        view_memory::recall(&rules.to_string()).unwrap_or_default()
    }

    fn keep(self, rules: Rules) {
        view_memory::remember(&rules.to_string(), self);
    }

    fn is_open(&self, way: &[usize]) -> bool {
        let is_exception = self.exceptions.iter().any(|exception| exception == way);
        if is_exception { !self.all } else { self.all }
    }

    fn set(&mut self, way: &[usize], is_open: bool) {
        self.exceptions.retain(|exception| exception != way);
        if is_open != self.all {
            self.exceptions.push(way.to_vec());
        }
    }
}

#[component]
pub fn StrategyView(&Props { rules, ref on_change }: &Props) -> Html {
    html! {
        <div class="stack">
            {rules_sentence(rules, on_change)}
            if rules.variant().is_standard() {
                <WholeStrategy {rules} />
            } else {
                <VariantStrategy {rules} />
                <ProofTools {rules}>{Html::default()}</ProofTools>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct WholeProps {
    rules: Rules,
}

#[component]
fn WholeStrategy(&WholeProps { rules }: &WholeProps) -> Html {
    let state = use_job(Some(FindStrategy(rules)));
    let redraw = use_force_update();
    let unfolded = Unfolded::recall(rules);
    let followed = state.answer.as_ref().and_then(|answer| answer.0.clone()).map(Rc::new);
    let outline = match state.answer.as_deref() {
        Some((_, Outline { text, inside })) => html! {
            <><p>{inline(text)}</p>{branches(inside, &[], rules, &unfolded)}</>
        },
        _ => waiting(state.status),
    };
    let all = unfolded.all;
    let toggle_label = if all { say!(proof_fold) } else { say!(proof_unfold) };
    // A new key rebuilds the branches, so that they forget how they were folded by hand. Yew heeds the key only if the
    // element is alone in its fragment.
    let key = format!("{rules:?} {all}");
    let toggle_all = Callback::from(move |()| {
        Unfolded { all: !all, exceptions: Vec::new() }.keep(rules);
        redraw.force_update();
    });
    html! {
        <>
            if let Some(strategy) = followed {
                <FollowedStrategy key={rules.to_string()} {strategy} />
                <h2 class="not-printed">{say!(proof_whole)}</h2>
            }
            <><div {key} class="stack strategy">{outline}</div></>
            <ProofTools {rules}>{button(&toggle_label, toggle_all)}</ProofTools>
        </>
    }
}

fn branches(outlines: &[Outline], way_here: &[usize], rules: Rules, unfolded: &Unfolded) -> Html {
    let branch = |(place, Outline { text, inside }): (usize, &Outline)| {
        if inside.is_empty() {
            return html! { <li>{inline(text)}</li> };
        }
        let way = [way_here, &[place]].concat();
        let is_open = unfolded.is_open(&way);
        let inner = branches(inside, &way, rules, unfolded);
        let ontoggle = move |event: Event| {
            let mut unfolded = Unfolded::recall(rules);
            unfolded.set(&way, event.target_unchecked_into::<HtmlDetailsElement>().open());
            unfolded.keep(rules);
        };
        html! {
            <li>
                <details open={is_open} {ontoggle}>
                    <summary>{inline(text)}</summary>
                    {inner}
                </details>
            </li>
        }
    };
    html! { <ul>{for outlines.iter().enumerate().map(branch)}</ul> }
}
