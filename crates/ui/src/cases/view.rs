//! The parts of the view, in their order.

use turnwise_app::jobs::Job;
use turnwise_app::jobs::tools::{CheckSlideClaims, FindThresholds};
use turnwise_app::link::{CasesSetup, Page};
use turnwise_app::permissions::Permissions;
use turnwise_app::say;
use turnwise_core::cases::CaseRange;
use turnwise_core::{Board, Player, Rules};
use yew::prelude::*;

use super::range_form::range_form;
use super::strategy::StrategyView;
use super::who_wins::WhoWins;
use crate::navigation::{History, use_frame};
use crate::widgets::{Findings, Fold, edit};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: CasesSetup,
}

#[component]
pub fn CasesView(Props { setup }: &Props) -> Html {
    let frame = use_frame();
    let may = frame.may;
    let on_change = frame.open.reform(|setup| (Page::Cases(setup), History::Replace));
    // A link to a strategy opens with it in sight.
    let strategy_comes_first = *use_state(|| setup.strategy.is_some());
    html! {
        <>
            if strategy_comes_first { {strategy(setup, may, &on_change)} }
            if may.has_task { <p class="task">{say!(cases_task)}</p> }
            if may.change_settings { {range_form(setup, &on_change)} }
            <WhoWins setup={setup.clone()} on_change={on_change.clone()} />
            if shows_research(may) { {conclusions(&setup.range)} }
            if !strategy_comes_first { {strategy(setup, may, &on_change)} }
        </>
    }
}

/// What follows from the table takes room, and would give a hidden table away.
fn shows_research(may: Permissions) -> bool {
    may.see_stored_results && may.is_full_page
}

fn conclusions(range: &CaseRange) -> Html {
    html! {
        <div class="panels overview">
            <section class="card">
                <h2>{say!(least_title)}</h2>
                <Findings job={FindThresholds(range.clone()).order()} />
            </section>
            <section class="card">
                <h2>{say!(claims_title)}</h2>
                <Findings job={CheckSlideClaims.order()} />
            </section>
        </div>
    }
}

fn strategy(setup: &CasesSetup, may: Permissions, on_change: &Callback<CasesSetup>) -> Html {
    let is_asked_for = setup.strategy.is_some();
    let is_shown = may.see_answers && (is_asked_for || shows_research(may));
    if !is_shown {
        return Html::default();
    }
    // This is the board on which Creator beats the slides' 15.
    let thirteen = Rules::new(13, 4, Board::Line, Player::Creator).unwrap_or_default();
    let on_change = edit(setup, on_change, |setup, rules| setup.strategy = Some(rules));
    html! {
        <Fold title={say!(proof_strategy)} starts_open={is_asked_for}>
            <StrategyView rules={setup.strategy.unwrap_or(thirteen)} {on_change} />
        </Fold>
    }
}
