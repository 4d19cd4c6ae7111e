//! Who wins under a variant's rules, from its stored table.

use std::rc::Rc;

use turnwise_app::jobs::tools::{FindLeastWins, LookUpVariant};
use turnwise_app::link::CasesSetup;
use turnwise_app::say;
use turnwise_app::wording::variant::rule;
use turnwise_app::wording::variant_cases::LeastWins;
use turnwise_core::cases::CaseRange;
use turnwise_core::variants::Variant;
use yew::prelude::*;

use super::grid::CaseGrids;
use super::key::key;
use super::least::{for_a_paper, tile};
use super::range_form::range_form;
use crate::navigation::use_frame;
use crate::widgets::{awaited, prose, waiting};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct LeastProps {
    pub variant: Variant,
    pub range: CaseRange,
}

#[component]
pub fn VariantLeasts(&LeastProps { variant, ref range }: &LeastProps) -> Html {
    let state = use_job(Some(FindLeastWins(variant, range.clone())));
    let found = state.last_finished.as_deref().map(|LeastWins { lead, leasts, text }| {
        html! { <>
            <p>{lead}</p>
            <ul class="leasts">{for leasts.iter().map(|least| tile(least, Some(variant)))}</ul>
            {prose(text)}
        </> }
    });
    let title = if variant == Variant::BOTH { say!(least_title_both) } else { say!(least_title) };
    html! {
        <section class="card overview least">
            <h2 class="headline">{title}</h2>
            <p class="quiet">{rule(variant, "k")}</p>
            <div class="findings" aria-busy={(!state.done).to_string()} data-unfinished={say!(print_unfinished)}>
                {awaited(found.unwrap_or_default(), &state)}
            </div>
            {for_a_paper(Some(variant), range)}
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub variant: Variant,
    pub setup: CasesSetup,
    pub on_change: Callback<CasesSetup>,
}

#[component]
pub fn VariantGrids(&Props { variant, ref setup, ref on_change }: &Props) -> Html {
    let may = use_frame().may;
    let range = setup.range.clone();
    let lookup = use_job(may.see_stored_results.then(|| LookUpVariant(variant, range.clone())));
    let is_loading = may.see_stored_results && !lookup.done;
    let states = lookup.answer.unwrap_or_else(Rc::default);
    html! {
        <section class="card overview" aria-label={say!(cases_who_wins)} aria-busy={is_loading.to_string()}>
            if may.is_full_page { <h2 class="headline">{say!(cases_title)}</h2> }
            if may.change_settings { {range_form(setup, on_change)} }
            <p class="quiet">{rule(variant, "k")}</p>
            if may.see_stored_results { {key(variant == Variant::BOTH)} } else { <p>{say!(cases_hidden)}</p> }
            if is_loading { {waiting(lookup.status)} }
            <CaseGrids {variant} {range} {states} shows_method=false />
        </section>
    }
}
