//! The triangle itself. Only the entries in view are drawn, and only those and the ones to print are fetched.

use turnwise_app::jobs::cards::FetchCells;
use turnwise_app::link::TriangleSetup;
use turnwise_app::triangle::{Cell, Window};
use turnwise_core::cards::Deck;
use web_sys::Element;
use yew::prelude::*;

use super::entry::{Entries, cell_id, deck_at};
use super::layout::{Layout, neighbour};
use super::paper;
use super::place::Place;
use crate::navigation::use_frame;
use crate::places;
use crate::widgets::{Paper, Size, not_ready, plain_key, relay, use_id, use_size, use_text_scale};
use crate::worker::use_job;

/// The width of the row numbers.
const GUTTER: i32 = 28;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
    pub on_select: Callback<Deck>,
}

#[component]
pub fn Grid(Props { setup: wanted, on_select }: &Props) -> Html {
    let id = use_id();
    let node = use_node_ref();
    let locked = !use_frame().may.see_answers;
    let redraw = use_force_update();
    let size = use_size(&node);
    let scale = use_text_scale(size);
    let is_measured = size.width > 0;
    let view = Size { width: scale.to_units(size.width) - GUTTER, height: scale.to_units(size.height) };

    // Where the person last scrolled or selected. A change of notation leaves it, so that changing back is exact.
    let chosen = use_mut_ref(|| None::<Place>);
    let place_of = |setup: &TriangleSetup| {
        let layout = Layout::new(setup, view.width);
        let here = *chosen.borrow();
        let same_rows = here.filter(|place| place.layout.rows == setup.rows);
        match same_rows.or_else(|| places::recall(&place_key(setup))).or(here) {
            Some(place) => place.carried_to(layout, view, setup.selected),
            None => Place::start(layout, view, setup.selected),
        }
    };

    // One job serves the screen and the paper, so that whatever is in sight can be printed.
    let wanted_window = window_of(place_of(wanted));
    let wanted_on_paper = paper::printed_window(wanted, &wanted_window);
    let state = use_job(is_measured.then(|| FetchCells {
        rules: wanted.rules.clone(),
        ending: wanted.ending,
        window: wanted_window.joined(&wanted_on_paper),
        notation: wanted.show,
    }));

    // Until the new entries come, the old triangle stays as it is, and costs no redrawing.
    let fetched_for = use_mut_ref(|| (wanted.clone(), wanted_on_paper.clone()));
    if state.done || state.last_finished.is_none() {
        fetched_for.replace((wanted.clone(), wanted_on_paper));
    }
    let (fetched_setup, on_paper) = fetched_for.borrow().clone();
    let setup = if has_same_entries(&fetched_setup, wanted) { wanted.clone() } else { fetched_setup };
    let is_busy = setup != *wanted || state.last_finished.is_none();
    let place = place_of(&setup);
    let layout = place.layout;
    let window = window_of(place);

    let choose = Callback::from({
        let chosen = chosen.clone();
        let key = place_key(&setup);
        move |place: Place| {
            chosen.replace(Some(place));
            places::keep(&key, place);
        }
    });
    let scroll_of = move |scroller: &Element| [scroller.scroll_left(), scroller.scroll_top()];
    // Our own scrolling raises scroll events too.
    let scrolled_by_us = use_mut_ref(|| None);
    use_effect_with((layout, view, place.selected, place_key(&setup)), {
        let node = node.clone();
        let scrolled_by_us = scrolled_by_us.clone();
        let choose = choose.clone();
        move |(.., key)| {
            let Some(scroller) = node.cast::<Element>().filter(|_| is_measured) else { return };
            // Only the triangle's own box scrolls, never the page or its host.
            scroller.set_scroll_left(scale.to_pixels(place.left));
            scroller.set_scroll_top(scale.to_pixels(place.top));
            scrolled_by_us.replace(Some(scroll_of(&scroller)));
            let kept = places::recall::<Place>(key);
            let is_kept = kept == *chosen.borrow()
                && kept
                    .is_some_and(|kept| kept.selected == place.selected && kept.layout.rows == layout.rows);
            if !is_kept {
                choose.emit(place);
            }
        }
    });
    let onscroll = move |event: Event| {
        let scroll = scroll_of(&event.target_unchecked_into());
        if !is_measured || *scrolled_by_us.borrow() == Some(scroll) {
            return;
        }
        scrolled_by_us.take();
        let [left, top] = scroll.map(|pixels| scale.to_units(pixels));
        let scrolled = Place { left, top, ..place };
        choose.emit(scrolled);
        if window_of(scrolled) != window_of(place) {
            redraw.force_update();
        }
    };

    // A held key can repeat before the page has been redrawn.
    let latest = use_mut_ref(|| None);
    latest.replace(wanted.selected);
    let rows = wanted.rows;
    let onkeydown = relay(on_select, move |event: KeyboardEvent| {
        let deck = neighbour(*latest.borrow(), rows, &plain_key(&event)?)?;
        event.prevent_default();
        latest.replace(Some(deck));
        Some(deck)
    });
    let onclick = relay(on_select, move |event: MouseEvent| deck_at(&event).filter(|deck| deck.n <= rows));

    let draw = Callback::from({
        let setup = setup.clone();
        let answer = state.last_finished.clone();
        move |()| match answer.as_deref() {
            Some(cells) if !is_busy => paper::draw(&setup, &on_paper, cells, locked),
            _ => not_ready(),
        }
    });

    let fetched = state.last_finished.as_deref().map_or(&[][..], Vec::as_slice);
    let cells: Vec<&Cell> = fetched.iter().filter(|cell| window.holds(cell.deck)).collect();
    let entries = Entries { setup: &setup, layout: &layout, grid: &id, locked };
    let row = |row: &[&Cell]| {
        let markup = Html::from_html_unchecked(entries.markup(row).into());
        html! { <g role="row" key={row[0].deck.n} aria-rowindex={row[0].deck.n.to_string()}>{markup}</g> }
    };
    let row_number =
        |n: usize| html! { <text key={n} x="24" y={(layout.y(n) + 4).to_string()}>{n.to_string()}</text> };
    let active = setup
        .selected
        .filter(|&deck| cells.iter().any(|cell| cell.deck == deck))
        .map(|deck| cell_id(&id, deck));
    let pixels = |units: i32| scale.to_pixels(units).to_string();
    let view_box = |width: i32| format!("0 0 {width} {}", layout.height());
    html! {
        <>
            <div class={classes!("triangle", "not-printed", layout.small_print.then_some("small-print"))}
                ref={node} translate="no" role="grid" tabindex="0"
                aria-label="Triangle. Arrow keys move the selection."
                aria-rowcount={setup.rows.to_string()} aria-activedescendant={active}
                aria-busy={is_busy.to_string()} {onscroll} {onkeydown} {onclick}>
                <svg class="row-numbers" width={pixels(GUTTER)} height={pixels(layout.height())}
                    viewBox={view_box(GUTTER)} aria-hidden="true">
                    {for window.rows.clone().map(row_number)}
                </svg>
                <svg class="entries" width={pixels(layout.width)} height={pixels(layout.height())}
                    viewBox={view_box(layout.width)} role="rowgroup">
                    <path class="no-draws" d={layout.outline(&setup.rules, &window)} />
                    <>{for cells.chunk_by(|a, b| a.deck.n == b.deck.n).map(row)}</>
                </svg>
            </div>
            <Paper {draw} is_waiting={!state.done} />
        </>
    }
}

fn place_key(setup: &TriangleSetup) -> String {
    format!("{} {}", setup.rules, setup.rows)
}

fn window_of(place: Place) -> Window {
    place.layout.window((place.left, place.top), place.view)
}

fn has_same_entries(one: &TriangleSetup, other: &TriangleSetup) -> bool {
    *one == TriangleSetup { selected: one.selected, diagonal: one.diagonal, ..other.clone() }
}
