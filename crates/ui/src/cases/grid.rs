//! The grids of who wins. They are one tab stop, and every cell opens its board.

use std::rc::Rc;

use turnwise_app::in_words::cases::{CaseState, case_name, grid_title};
use turnwise_app::say;
use turnwise_core::Rules;
use turnwise_core::cases::{CaseRange, GameKind};
use yew::prelude::*;

use super::cells::{case_at, cell_of, state_of};
use super::paper;
use super::place::use_place;
use super::row::Row;
use crate::browser;
use crate::navigation::{HistoryUpdate, use_page_context};
use crate::widgets::{Paper, move_tab_stop, plain_key, relay, use_tab_stop};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub range: CaseRange,
    /// The state of each case, in the order of [`CaseRange::cases`]. The list may stop short of the end.
    pub states: Rc<Vec<CaseState>>,
    /// Whether cases that were inferred, and not searched, are drawn differently.
    pub shows_method: bool,
}

#[component]
pub fn CaseGrids(&Props { ref range, ref states, shows_method }: &Props) -> Html {
    let context = use_page_context();
    let may_leave = context.may.leave;
    let node = use_node_ref();
    let pointed = use_state_eq(|| None::<Rules>);
    // A touch screen has no hover, so the first tap on a cell only says how its result is known.
    let tapped = use_state_eq(|| None::<Rules>);
    let is_touch = use_mut_ref(|| false);
    let keep_place = use_place(&node, range, !states.is_empty());
    use_tab_stop(&node);

    let next_tap_plays = may_leave && *tapped == *pointed;
    let words = match pointed.and_then(|rules| Some(case_name(rules, state_of(rules, range, states)?))) {
        Some(case) if next_tap_plays => say!(cases_tap_again, case),
        Some(case) => case,
        None => say!(cases_point),
    };

    let onpointerdown = {
        let is_touch = is_touch.clone();
        move |event: PointerEvent| *is_touch.borrow_mut() = event.pointer_type() == "touch"
    };
    let onclick = relay(&context.open, move |event: MouseEvent| {
        let opens_elsewhere = event.ctrl_key() || event.meta_key() || event.shift_key();
        if opens_elsewhere {
            return None;
        }
        let rules = case_at(&event)?;
        event.prevent_default();
        let is_first_tap = is_touch.take() && *tapped != Some(rules);
        tapped.set(is_first_tap.then_some(rules));
        if may_leave && !is_first_tap { Some((rules.into(), HistoryUpdate::Push)) } else { None }
    });
    let point = Callback::from(move |rules| pointed.set(Some(rules)));
    let onmouseover = relay(&point, |event: MouseEvent| case_at(&event));
    let onscroll = keep_place.reform(|_| None);
    let onfocusin = relay(&point, {
        let node = node.clone();
        move |event: FocusEvent| {
            let rules = case_at(&event)?;
            move_tab_stop(&node, &event.target_unchecked_into());
            keep_place.emit(Some(rules));
            Some(rules)
        }
    });
    let onkeydown = {
        let node = node.clone();
        let range = range.clone();
        move |event: KeyboardEvent| {
            if let Some(from) = case_at(&event)
                && let Some(key) = plain_key(&event)
                && let Some(next) = neighbour(&range, from, &key)
            {
                event.prevent_default();
                browser::focus(cell_of(&node, next));
            }
        }
    };
    let draw = {
        let range = range.clone();
        let states = states.clone();
        Callback::from(move |()| paper::draw(&range, &states, shows_method))
    };
    html! {
        <div class="stack">
            <div class="scroller cases not-printed" ref={node} translate="no"
                {onclick} {onpointerdown} {onmouseover} {onfocusin} {onkeydown} {onscroll}>
                {for range.kinds().map(|kind| grid(range, kind, states, shows_method))}
            </div>
            <Paper {draw} />
            <p class="case-words">{words}</p>
        </div>
    }
}

fn grid(range: &CaseRange, kind: GameKind, states: &[CaseState], shows_method: bool) -> Html {
    let row = |k| {
        let blanks = range.row(kind, k).take_while(Option::is_none).count();
        let cases = range.row(kind, k).flatten();
        let cells: Vec<_> =
            cases.filter_map(|rules| Some((rules, state_of(rules, range, states)?))).collect();
        html! { <Row {k} {blanks} {cells} {shows_method} /> }
    };
    html! {
        <table>
            <caption><span>{grid_title(kind)}</span></caption>
            <tbody>
                <tr>
                    <th>{"n"}</th>
                    {for range.n.clone().map(|n| html! { <th>{n}</th> })}
                </tr>
                {for range.k.clone().map(row)}
            </tbody>
        </table>
    }
}

/// The case to which a key moves the focus. The up and down arrows continue into the next grid.
fn neighbour(range: &CaseRange, from: Rules, key: &str) -> Option<Rules> {
    let track: Vec<Rules> = match key {
        "ArrowUp" | "ArrowDown" => {
            let column = |kind: GameKind| range.k.clone().filter_map(move |k| kind.case(from.n(), k));
            range.kinds().flat_map(column).collect()
        }
        _ => range.row(GameKind::of(from), from.k()).flatten().collect(),
    };
    let place = track.iter().position(|&rules| rules == from)?;
    let last = track.len() - 1;
    let next = match key {
        "ArrowLeft" | "ArrowUp" => place.saturating_sub(1),
        "ArrowRight" | "ArrowDown" => last.min(place + 1),
        "Home" => 0,
        "End" => last,
        _ => return None,
    };
    Some(track[next])
}
