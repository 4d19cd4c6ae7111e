//! A winning strategy, to unfold.

use turnwise_core::Rules;
use turnwise_core::internal::coach::Outline;
use turnwise_core::internal::messages::{Answer, Job};
use web_sys::HtmlDetailsElement;
use yew::prelude::*;

use super::proof_check::ProofTools;
use crate::play::rules_sentence;
use crate::widgets::{button, forget_folds, inline, is_unfolded, remember_fold, waiting};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub on_change: Callback<Rules>,
}

#[component]
pub fn StrategyView(&Props { rules, ref on_change }: &Props) -> Html {
    let state = use_job(Some(Job::Strategy(rules)));
    let redraw = use_force_update();
    // Each branch's fold is named by the way to it from here.
    let root = format!("strategy {rules}/");
    let is_all_unfolded = is_unfolded(&root, false);
    let strategy = match state.answer.as_deref() {
        Some(Answer::Outline(Outline { text, inside })) => html! {
            <><p>{inline(text)}</p>{branches(inside, &root, is_all_unfolded)}</>
        },
        _ => waiting(state.status),
    };
    let key = format!("{root}{is_all_unfolded}");
    let toggle_all = Callback::from(move |()| {
        forget_folds(&root);
        remember_fold(&root, !is_all_unfolded);
        redraw.force_update();
    });
    html! {
        <div class="stack">
            {rules_sentence(rules, on_change)}
            <><div {key} class="stack strategy">{strategy}</div></>
            <ProofTools {rules}>
                {button(if is_all_unfolded { "Fold all" } else { "Unfold all" }, toggle_all)}
            </ProofTools>
        </div>
    }
}

fn branches(outlines: &[Outline], way_here: &str, is_open_by_default: bool) -> Html {
    let branch = |(place, Outline { text, inside }): (usize, &Outline)| {
        if inside.is_empty() {
            return html! { <li>{inline(text)}</li> };
        }
        let name = format!("{way_here}{place}/");
        html! {
            <li>
                <details open={is_unfolded(&name, is_open_by_default)} ontoggle={note_toggle(name.clone(), is_open_by_default)}>
                    <summary>{inline(text)}</summary>
                    {branches(inside, &name, is_open_by_default)}
                </details>
            </li>
        }
    };
    html! { <ul>{for outlines.iter().enumerate().map(branch)}</ul> }
}

fn note_toggle(name: String, is_open_by_default: bool) -> impl Fn(Event) {
    move |event| {
        let is_open = event.target_unchecked_into::<HtmlDetailsElement>().open();
        // A branch that is made open toggles too, and there can be thousands.
        if is_open != is_unfolded(&name, is_open_by_default) {
            remember_fold(&name, is_open);
        }
    }
}
