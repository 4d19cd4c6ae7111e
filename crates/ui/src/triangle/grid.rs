//! The triangle itself. Only the entries in view are fetched from the worker and drawn.

use turnwise_core::internal::cards::{Cell, Deck};
use turnwise_core::internal::link::TriangleSetup;
use turnwise_core::internal::messages::{Answer, Job};
use web_sys::Element;
use yew::prelude::*;

use super::entry::{cell_id, deck_at, entry};
use super::layout::{Layout, ROWS_PRINTED_WHOLE, neighbour};
use crate::browser;
use crate::widgets::{plain_key, relay, use_id, use_is_printing, use_settled, use_size};
use crate::worker::use_job;

/// The width of the row numbers.
const GUTTER: i32 = 28;
const PRINTED_WIDTH: i32 = 660;
const REST_MS: u32 = 150;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
    pub on_select: Callback<Deck>,
}

#[component]
pub fn Grid(Props { setup: wanted, on_select }: &Props) -> Html {
    let (id, node, is_printing) = (use_id(), use_node_ref(), use_is_printing());
    let (view, redraw) = (use_size(&node), use_force_update());
    // Where the box is scrolled to, and for which layout. A new layout starts centred.
    let scrolled = use_mut_ref(|| (None::<Layout>, (0, 0)));
    let window_of = |layout: Layout| match *scrolled.borrow() {
        (Some(current), scroll) if current == layout => layout.window(scroll, view),
        (_, (_, top)) => {
            layout.window((centred(&layout, view.width), top.min(layout.height() - view.height).max(0)), view)
        }
    };
    let wanted_layout = Layout::new(wanted, view.width - GUTTER);
    let job = |window| Job::Cells {
        rules: wanted.rules.clone(),
        ending: wanted.ending,
        window,
        notation: wanted.show,
    };
    let (in_view, whole) = (window_of(wanted_layout), wanted_layout.whole());
    let print_needs_more = wanted.rows <= ROWS_PRINTED_WHOLE && in_view != whole;
    let state = use_job((view.width > 0).then(|| job(in_view)));
    // Printing cannot wait for the worker, so what it needs is fetched once the page is at rest.
    let at_rest = use_settled(print_needs_more.then(|| job(whole)), REST_MS);
    let to_print = use_job(at_rest);

    // Until the new entries come, the old triangle stays as it is, and costs no redrawing.
    let drawn = use_mut_ref(|| (wanted.clone(), wanted_layout));
    if state.done || state.last_finished.is_none() {
        drawn.replace((wanted.clone(), wanted_layout));
    }
    let (setup, layout) = drawn.borrow().clone();
    let (window, fetched) = if is_printing && to_print.done {
        (layout.whole(), &to_print.answer)
    } else {
        (window_of(layout), &state.last_finished)
    };
    let prints_whole = is_printing && window == layout.whole();

    let (scroller, drawn_window, last_scroll) = (node.clone(), window.clone(), scrolled.clone());
    let on_scroll = Callback::from(move |()| {
        let Some(scroller) = scroller.cast::<Element>() else { return };
        let scroll = (scroller.scroll_left(), scroller.scroll_top());
        last_scroll.replace((Some(layout), scroll));
        if layout.window(scroll, view) != drawn_window {
            redraw.force_update();
        }
    });
    let (scroller, selected, after_scroll) = (node.clone(), setup.selected, on_scroll.clone());
    use_effect_with((layout, selected), move |_| {
        let Some(scroller) = scroller.cast::<Element>() else { return };
        if scrolled.borrow().0 != Some(layout) {
            scroller.set_scroll_left(centred(&layout, view.width));
        }
        selected.inspect(|&deck| bring_into_view(&scroller, &layout, deck));
        after_scroll.emit(());
    });
    let (scroller, zoom) = (node.clone(), (100 * PRINTED_WIDTH / (layout.width + GUTTER)).min(100));
    use_effect_with(prints_whole.then_some(zoom), move |zoom| {
        let zoom = zoom.map(|zoom| format!("{zoom}%")).unwrap_or_default();
        scroller.cast::<Element>().inspect(|scroller| browser::set_style(scroller, "--print-zoom", &zoom));
    });

    // A held key can repeat before the page has been redrawn.
    let (latest, rows) = (use_mut_ref(|| None), wanted.rows);
    latest.replace(wanted.selected);
    let onkeydown = relay(on_select, move |event: KeyboardEvent| {
        let deck = neighbour(*latest.borrow(), rows, &plain_key(&event)?)?;
        event.prevent_default();
        latest.replace(Some(deck));
        Some(deck)
    });
    let onclick = relay(on_select, move |event: MouseEvent| deck_at(&event).filter(|deck| deck.n <= rows));

    let fetched = if let Some(Answer::Cells(cells)) = fetched.as_deref() { &cells[..] } else { &[] };
    let cells: Vec<&Cell> = fetched.iter().filter(|cell| window.holds(cell.deck)).collect();
    let row = |row: &[&Cell]| {
        let entries: String = row.iter().map(|cell| entry(cell, &setup, &layout, &id)).collect();
        let entries = Html::from_html_unchecked(entries.into());
        html! { <g role="row" key={row[0].deck.n} aria-rowindex={row[0].deck.n.to_string()}>{entries}</g> }
    };
    let row_number =
        |n: usize| html! { <text key={n} x="24" y={(layout.y(n) + 4).to_string()}>{n.to_string()}</text> };
    let active =
        selected.filter(|&deck| cells.iter().any(|cell| cell.deck == deck)).map(|deck| cell_id(&id, deck));
    let (height, is_busy) = (layout.height().to_string(), setup != *wanted || state.last_finished.is_none());
    html! {
        <div class={classes!("triangle", layout.small_print.then_some("small-print"),
            prints_whole.then_some("whole"))}
            ref={node} translate="no" role="grid" tabindex="0" aria-label="Triangle. Arrow keys move the selection."
            aria-rowcount={setup.rows.to_string()} aria-activedescendant={active} aria-busy={is_busy.to_string()}
            onscroll={on_scroll.reform(|_| ())} {onkeydown} {onclick}>
            <svg class="row-numbers" width={GUTTER.to_string()} height={height.clone()} aria-hidden="true">
                {for window.rows.clone().map(row_number)}
            </svg>
            <svg class="entries" width={layout.width.to_string()} {height} role="rowgroup">
                <path class="no-draws" d={layout.outline(&setup.rules, &window)} />
                <>{for cells.chunk_by(|a, b| a.deck.n == b.deck.n).map(row)}</>
            </svg>
        </div>
    }
}

fn centred(layout: &Layout, room: i32) -> i32 {
    (layout.width + GUTTER - room) / 2
}

/// Scrolls only the triangle's own box, never the page or its host.
fn bring_into_view(scroller: &Element, layout: &Layout, deck: Deck) {
    let nearest = |current: i32, target: i32, margin: i32, length: i32| match current {
        _ if (current - length..current + 2 * length).contains(&target) => {
            current.min(target - margin).max(target + margin - length)
        }
        _ => target - length / 2,
    };
    let (width, height) = (scroller.client_width() - GUTTER, scroller.client_height());
    scroller.set_scroll_left(nearest(scroller.scroll_left(), layout.x(deck), 2 * layout.half_pitch, width));
    scroller.set_scroll_top(nearest(
        scroller.scroll_top(),
        layout.y(deck.n),
        layout.row_height * 3 / 2,
        height,
    ));
}
