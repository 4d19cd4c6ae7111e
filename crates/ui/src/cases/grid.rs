//! The grids of who wins. They are one tab stop, and every cell opens its board.

use std::rc::Rc;

use turnwise_app::link::{Link, Page};
use turnwise_core::cases::{CaseRange, How, Known};
use turnwise_core::{Player, Rules};
use web_sys::Element;
use yew::prelude::*;

use super::paper;
use crate::navigation::{History, use_frame};
use crate::widgets::{Paper, element, move_tab_stop, plain_key, relay, use_tab_stop, wrap};
use crate::{browser, places};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    NotRun,
    Running,
    Open,
    Known(Known),
}

fn in_words(rules: Rules, finding: Finding) -> String {
    match finding {
        Finding::NotRun => format!("{rules}: not worked out yet"),
        Finding::Running => format!("{rules}: being solved"),
        Finding::Open => format!("{rules}: open"),
        Finding::Known(Known { winner, how }) => format!("{rules}: {winner} wins, {how}"),
    }
}

/// A cell's class and its letter.
fn look(finding: Finding) -> (&'static str, &'static str) {
    let Finding::Known(Known { winner, how }) = finding else {
        return match finding {
            Finding::Open => ("case open", "?"),
            Finding::Running => ("case running", "…"),
            _ => ("case", ""),
        };
    };
    match (winner, matches!(how, How::Solved | How::ProofChecked)) {
        (Player::Creator, true) => ("case creator solved", "C"),
        (Player::Creator, false) => ("case creator", "c"),
        (Player::Breaker, true) => ("case breaker solved", "B"),
        (Player::Breaker, false) => ("case breaker", "b"),
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub range: CaseRange,
    /// In the order of [`CaseRange::cases`], as far as they go.
    pub findings: Rc<Vec<Finding>>,
}

/// Where a person was in the grids of one range.
#[derive(Clone, Copy, Default)]
struct Place {
    left: i32,
    tab_stop: Option<Rules>,
}

/// Scrolls the grids to where they were left. The callback notes where they are, and perhaps a new tab stop.
#[hook]
fn use_place(grids: &NodeRef, range: &CaseRange) -> Callback<Option<Rules>> {
    let key = format!("{range:?}");
    let node = grids.clone();
    use_effect_with(key.clone(), move |key| {
        if let Some(place) = places::recall::<Place>(key)
            && let Some(scroller) = node.cast::<Element>()
        {
            scroller.set_scroll_left(place.left);
            if let Some(cell) = place.tab_stop.and_then(|rules| cell_of(&node, rules)) {
                move_tab_stop(&node, &cell);
            }
        }
    });
    let node = grids.clone();
    Callback::from(move |tab_stop: Option<Rules>| {
        if let Some(scroller) = node.cast::<Element>() {
            let old = places::recall::<Place>(&key).unwrap_or_default();
            places::keep(&key, Place { left: scroller.scroll_left(), tab_stop: tab_stop.or(old.tab_stop) });
        }
    })
}

#[component]
pub fn CaseGrids(Props { range, findings }: &Props) -> Html {
    let frame = use_frame();
    let node = use_node_ref();
    let pointed = use_state_eq(|| None::<Rules>);
    let keep_place = use_place(&node, range);
    use_tab_stop(&node);
    let places = range.places();
    let finding = |rules| findings.get(places(rules)).copied().unwrap_or(Finding::NotRun);
    let grid = |kind| {
        let head = [wrap("th", "n".into())].into_iter().chain(range.n.clone().map(|n| wrap("th", n.into())));
        let row = |k| {
            let cells: Vec<_> =
                range.row(kind, k).map(|rules| rules.map(|rules| (rules, finding(rules)))).collect();
            html! { <Row {k} {cells} /> }
        };
        let rows = [wrap("tr", head.collect())].into_iter().chain(range.k.clone().map(row));
        wrap(
            "table",
            [wrap("caption", wrap("span", CaseRange::name_of(kind).into())), wrap("tbody", rows.collect())]
                .into_iter()
                .collect(),
        )
    };
    let (locked, words) = (
        !frame.may.leave,
        pointed
            .filter(|&rules| range.cases().any(|other| other == rules))
            .map(|rules| in_words(rules, finding(rules))),
    );
    // A finger cannot point, so its first tap only tells how a cell is known.
    let (touch, tapped) = (use_mut_ref(|| false), use_state_eq(|| None::<Rules>));
    let hint =
        if pointed.is_some() && *tapped == *pointed && !locked { ". Tap it again to play." } else { "" };
    let is_touch = touch.clone();
    let onpointerdown = move |event: PointerEvent| *touch.borrow_mut() = event.pointer_type() == "touch";
    let onclick = relay(&frame.open, move |event: MouseEvent| {
        let rules =
            case_at(&event).filter(|_| !(event.ctrl_key() || event.meta_key() || event.shift_key()))?;
        event.prevent_default();
        let is_first_tap = is_touch.take() && *tapped != Some(rules);
        tapped.set(is_first_tap.then_some(rules));
        (!locked && !is_first_tap).then(|| (rules.into(), History::Push))
    });
    let point = Callback::from(move |rules| pointed.set(Some(rules)));
    let onmouseover = relay(&point, |event: MouseEvent| case_at(&event));
    let onscroll = keep_place.reform(|_| None);
    let grids = node.clone();
    let onfocusin = relay(&point, move |event: FocusEvent| {
        let rules = case_at(&event)?;
        move_tab_stop(&grids, &event.target_unchecked_into());
        keep_place.emit(Some(rules));
        Some(rules)
    });
    let grids = node.clone();
    let shown = range.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(next) = case_at(&event).and_then(|rules| neighbour(&shown, rules, &plain_key(&event)?)) {
            event.prevent_default();
            browser::focus(cell_of(&grids, next));
        }
    };
    let shown = range.clone();
    let found = findings.clone();
    let draw = Callback::from(move |()| {
        let places = shown.places();
        paper::draw(&shown, |rules| look(found.get(places(rules)).copied().unwrap_or(Finding::NotRun)))
    });
    html! {
        <>
            <div class="scroller cases not-printed" ref={node} translate="no" {onclick} {onpointerdown}
                {onmouseover} {onfocusin} {onkeydown} {onscroll}>{for range.kinds().map(grid)}</div>
            <Paper {draw} />
            {element("p", "case-words",
                words.map_or("Point at a cell, or tap it, to see how it is known.".into(),
                |words| words + hint).into())}
        </>
    }
}

fn link_to(rules: Rules) -> String {
    Link::from(Page::from(rules)).to_string()
}

fn cell_of(grids: &NodeRef, rules: Rules) -> Option<Element> {
    grids.cast::<Element>()?.query_selector(&format!("[data-case='{}']", link_to(rules))).ok()?
}

fn case_at(event: &Event) -> Option<Rules> {
    let link = event.target_unchecked_into::<Element>().get_attribute("data-case")?;
    if let Page::Play(setup) = Link::read(&link).link.page { Some(setup.game.rules()) } else { None }
}

/// Up and down go on into the next grid.
fn neighbour(range: &CaseRange, from: Rules, key: &str) -> Option<Rules> {
    let rows = range.kinds().flat_map(|kind| range.k.clone().map(move |k| (kind, k)));
    let line: Vec<Rules> = match key {
        "ArrowUp" | "ArrowDown" => {
            rows.filter_map(|((board, first), k)| Rules::new(from.n(), k, board, first).ok()).collect()
        }
        _ => range.row((from.board(), from.first()), from.k()).flatten().collect(),
    };
    let place = line.iter().position(|&rules| rules == from)?;
    let next = match key {
        "ArrowLeft" | "ArrowUp" => place.saturating_sub(1),
        "ArrowRight" | "ArrowDown" => place + 1,
        "Home" => 0,
        "End" => line.len(),
        _ => return None,
    };
    line.get(next).or(line.last()).copied()
}

#[derive(Properties, PartialEq)]
struct RowProps {
    k: usize,
    cells: Vec<Option<(Rules, Finding)>>,
}

/// A component, so that one result redraws one row.
#[component]
fn Row(RowProps { k, cells }: &RowProps) -> Html {
    let frame = use_frame();
    let cell = |(rules, finding): (Rules, Finding)| {
        let (class, letter) = look(finding);
        let href = frame.may.leave.then(|| frame.href(rules.into()));
        html! {
            <a {class} role={(!frame.may.leave).then_some("img")} {href} data-case={link_to(rules)}
                aria-label={in_words(rules, finding)} tabindex="-1">{letter}</a>
        }
    };
    let cells = cells.iter().map(|place| wrap("td", place.map(cell).unwrap_or_default()));
    wrap("tr", [wrap("th", format!("k={k}").into())].into_iter().chain(cells).collect())
}
