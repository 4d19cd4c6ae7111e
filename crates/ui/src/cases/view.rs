//! The parts of the view, in their order.

use turnwise_app::jobs::Job;
use turnwise_app::jobs::tools::CheckSlideClaims;
use turnwise_app::link::{CasesSetup, Page};
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_core::variants::Variant;
use turnwise_core::{Board, Player, Rules};
use yew::prelude::*;

use super::least::LeastWinning;
use super::strategy::StrategyView;
use super::variant::{VariantGrids, VariantLeasts};
use super::who_wins::WhoWins;
use crate::forms::variant_choice;
use crate::navigation::{History, use_frame};
use crate::widgets::{Findings, Fold, edit};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// `None` is the standard game.
    #[prop_or_default]
    pub variant: Option<Variant>,
    pub setup: CasesSetup,
}

#[component]
pub fn CasesView(&Props { variant, ref setup }: &Props) -> Html {
    let frame = use_frame();
    let may = frame.may;
    let on_change = frame.open.reform(move |setup| (page(variant, setup), History::Replace));
    let without_strategy = CasesSetup { strategy: None, ..setup.clone() };
    let on_variant =
        frame.open.reform(move |variant| (page(variant, without_strategy.clone()), History::Push));
    // A link to a strategy opens with it in sight.
    let strategy_comes_first = *use_state(|| setup.strategy.is_some());
    html! {
        <>
            if may.use_extras { {variant_choice(variant, on_variant)} }
            if let Some(variant) = variant {
                if shows_research(may) { <VariantLeasts {variant} range={setup.range.clone()} /> }
                <VariantGrids {variant} setup={setup.clone()} {on_change} />
            } else {
                if strategy_comes_first { {strategy(setup, may, &on_change)} }
                if may.has_task { <p class="task">{say!(cases_task)}</p> }
                if shows_research(may) { <LeastWinning range={setup.range.clone()} /> }
                <WhoWins setup={setup.clone()} on_change={on_change.clone()} />
                if !strategy_comes_first { {strategy(setup, may, &on_change)} }
                if shows_research(may) { {claims()} }
            }
        </>
    }
}

fn page(variant: Option<Variant>, setup: CasesSetup) -> Page {
    match variant {
        Some(variant) => Page::VariantCases(variant, setup),
        None => Page::Cases(setup),
    }
}

/// What follows from the table takes room, and would give a hidden table away.
fn shows_research(may: Permissions) -> bool {
    may.see_stored_results && may.is_full_page
}

fn claims() -> Html {
    html! {
        <section class="card overview">
            <h2 class="headline">{say!(claims_title)}</h2>
            <Findings job={CheckSlideClaims.order()} />
        </section>
    }
}

fn strategy(setup: &CasesSetup, may: Permissions, on_change: &Callback<CasesSetup>) -> Html {
    let is_asked_for = setup.strategy.is_some();
    let is_shown = may.see_answers && (is_asked_for || shows_research(may));
    if !is_shown {
        return Html::default();
    }
    // The shortest line on which Creator gets four: long enough to surprise, and short enough to follow.
    let thirteen = Rules::new(13, 4, Board::Line, Player::Creator).unwrap_or_default();
    let on_change = edit(setup, on_change, |setup, rules| setup.strategy = Some(rules));
    html! {
        <Fold title={say!(proof_strategy)} starts_open={is_asked_for}>
            <StrategyView rules={setup.strategy.unwrap_or(thirteen)} {on_change} />
        </Fold>
    }
}
