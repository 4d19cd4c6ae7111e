//! The parts of the view, in their order.

use turnwise_app::jobs::Job;
use turnwise_app::jobs::tools::CheckSlideClaims;
use turnwise_app::page::{CasesSetup, Page};
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_core::sequence::Variant;
use turnwise_core::{Board, Player, Rules};
use yew::prelude::*;

use super::least::{LeastWinning, shows_research};
use super::strategy::StrategyView;
use super::who_wins::WhoWins;
use crate::forms::variant_choice;
use crate::navigation::{HistoryUpdate, use_page_context};
use crate::widgets::{Findings, Fold, edit};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CasesSetup,
}

#[component]
pub fn CasesView(Props { setup }: &Props) -> Html {
    let context = use_page_context();
    let may = context.may;
    let variant = setup.range.variant;
    let on_change = context.open.reform(|setup| (Page::Cases(setup), HistoryUpdate::Replace));
    let on_variant = context.open.reform({
        let setup = setup.clone();
        move |variant| (Page::Cases(setup.clone().with_variant(variant)), HistoryUpdate::Push)
    });
    // If the link names a strategy, the strategy comes first, so that it is in view when the page opens.
    let strategy_comes_first = *use_state(|| setup.strategy.is_some());
    html! {
        <>
            if may.use_extras { {variant_choice(variant, on_variant)} }
            if strategy_comes_first { {strategy(setup, may, &on_change)} }
            if may.has_task { <p class="task">{say!(cases_task)}</p> }
            if shows_research(may) { <LeastWinning range={setup.range.clone()} /> }
            <WhoWins setup={setup.clone()} on_change={on_change.clone()} />
            if !strategy_comes_first { {strategy(setup, may, &on_change)} }
            if shows_research(may) && variant.is_standard() { {claims()} }
        </>
    }
}

fn claims() -> Html {
    html! {
        <section class="card overview">
            <h2 class="headline">{say!(claims_title)}</h2>
            <Findings job={CheckSlideClaims.request()} />
        </section>
    }
}

fn strategy(setup: &CasesSetup, may: Permissions, on_change: &Callback<CasesSetup>) -> Html {
    let is_asked_for = setup.strategy.is_some();
    let is_shown = may.see_answers && (is_asked_for || shows_research(may));
    if !is_shown {
        return Html::default();
    }
    // These lines are long enough to surprise, and short enough to follow.
    let (n, k) = match setup.range.variant {
        Variant::Standard => (13, 4),
        Variant::BothBuild => (15, 4),
        Variant::BreakerTakes(_) => (13, 3),
    };
    let usual =
        Rules::new(n, k, Board::Line, Player::Creator).unwrap_or_default().with_variant(setup.range.variant);
    let on_change = edit(setup, on_change, |setup, rules| {
        setup.strategy = Some(Rules::with_variant(rules, setup.range.variant))
    });
    html! {
        <Fold title={say!(proof_strategy)} starts_open={is_asked_for}>
            <StrategyView rules={setup.strategy.unwrap_or(usual)} {on_change} />
        </Fold>
    }
}
