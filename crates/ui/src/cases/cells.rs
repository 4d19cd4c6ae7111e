//! The CSS class of a cell, and how to find a case's element or an element's case.

use turnwise_app::in_words::cases::CaseState;
use turnwise_app::link::Link;
use turnwise_app::page::Page;
use turnwise_core::cases::{CaseRange, Known};
use turnwise_core::sequence::GameResult;
use turnwise_core::{Player, Rules};
use web_sys::Element;
use yew::prelude::*;

/// Looks up a case in `states`, which is in the order of [`CaseRange::cases`] and may stop short of the end.
pub fn state_of(rules: Rules, range: &CaseRange, states: &[CaseState]) -> Option<CaseState> {
    let place = range.place_of(rules)?;
    Some(states.get(place).copied().unwrap_or(CaseState::NotRun))
}

pub fn class_of(state: CaseState, shows_method: bool) -> &'static str {
    match state {
        CaseState::NotRun => "case",
        CaseState::Running => "case running",
        CaseState::Open => "case open",
        CaseState::Known(Known { result: GameResult::Tie, .. }) => "case tied",
        CaseState::Known(Known { result: GameResult::Wins(winner), evidence }) => match winner {
            Player::Creator if shows_method && !evidence.is_by_search() => "case creator inferred",
            Player::Creator => "case creator",
            Player::Breaker if shows_method && !evidence.is_by_search() => "case breaker inferred",
            Player::Breaker => "case breaker",
        },
    }
}

/// A cell's `data-case`. With it, the grids need one listener for all their cells.
pub fn tag_of(rules: Rules) -> String {
    Link::from(Page::from(rules)).to_string()
}

pub fn cell_of(grids: &NodeRef, rules: Rules) -> Option<Element> {
    grids.cast::<Element>()?.query_selector(&format!("[data-case='{}']", tag_of(rules))).ok()?
}

pub fn case_at(event: &Event) -> Option<Rules> {
    let tag = event.target_unchecked_into::<Element>().get_attribute("data-case")?;
    match Link::read(&tag).link.page {
        Page::Play(setup) => Some(setup.game.rules()),
        _ => None,
    }
}
