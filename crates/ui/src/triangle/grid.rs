//! The triangle itself. Only the entries in view are fetched from the worker and drawn.

use turnwise_core::internal::cards::{Cell, Deck, Notation, Region};
use turnwise_core::internal::link::TriangleSetup;
use turnwise_core::internal::messages::{Answer, Job};
use turnwise_core::internal::words::shortened;
use web_sys::Element;
use yew::prelude::*;

use super::layout::{Layout, ROWS_DRAWN_WHOLE, neighbour};
use crate::browser;
use crate::widgets::{relay, use_id, use_size};
use crate::worker::use_job;

/// The width of the row numbers.
const GUTTER: i32 = 28;
const PRINTED_WIDTH: i32 = 660;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
    pub on_select: Callback<Deck>,
}

#[component]
pub fn Grid(Props { setup, on_select }: &Props) -> Html {
    let (id, node) = (use_id(), use_node_ref());
    let view = use_size(&node);
    let layout = Layout::new(setup, view.width - GUTTER);
    let scroll = use_mut_ref(|| (0, 0));
    let redraw = use_force_update();
    let window = layout.window(*scroll.borrow(), view);
    let (rules, ending) = (setup.rules.clone(), setup.ending);
    let job = Job::Cells { rules, ending, window: window.clone(), notation: setup.show };
    let state = use_job((view.width > 0).then_some(job));
    let outline = use_memo((layout, setup.rules.clone()), |(layout, rules)| layout.outline(rules));

    let (scroller, drawn) = (node.clone(), window.clone());
    let on_scroll = Callback::from(move |()| {
        let Some(scroller) = scroller.cast::<Element>() else { return };
        *scroll.borrow_mut() = (scroller.scroll_left(), scroller.scroll_top());
        if layout.window(*scroll.borrow(), view) != drawn {
            redraw.force_update();
        }
    });
    let (scroller, selected, scrolled) = (node.clone(), setup.selected, on_scroll.clone());
    let last_layout = use_mut_ref(|| None);
    use_effect_with((layout, selected), move |_| {
        if let Some(scroller) = scroller.cast::<Element>() {
            if last_layout.replace(Some(layout)) != Some(layout) {
                let printed = if layout.rows <= ROWS_DRAWN_WHOLE {
                    (100 * PRINTED_WIDTH / (layout.width + GUTTER)).min(100)
                } else {
                    100
                };
                browser::set_style(&scroller, "--print-zoom", &format!("{printed}%"));
                scroller.set_scroll_left((layout.width + GUTTER - scroller.client_width()) / 2);
            }
            selected.inspect(|&deck| bring_into_view(&scroller, &layout, deck));
            scrolled.emit(());
        }
    });

    let (rows, on_key) = (setup.rows, on_select.clone());
    // A held key can repeat before the page has been redrawn.
    let latest = use_mut_ref(|| selected);
    latest.replace(selected);
    let onkeydown = move |event: KeyboardEvent| {
        let from = *latest.borrow();
        if let Some(deck) =
            neighbour(from, rows, &event.key()).filter(|_| !event.alt_key() && !event.meta_key())
        {
            event.prevent_default();
            latest.replace(Some(deck));
            on_key.emit(deck);
        }
    };
    let onclick = relay(on_select, |event: MouseEvent| deck_at(&event));

    let cells =
        if let Some(Answer::Cells(cells)) = state.last_finished.as_deref() { &cells[..] } else { &[] };
    let drawn_rows = cells.chunk_by(|a, b| a.deck.n == b.deck.n).filter(|row| row[0].deck.n <= rows);
    let row = |row: &[Cell]| {
        let entries = row.iter().map(|cell| entry(cell, setup, &layout, &id));
        html! { <g role="row" key={row[0].deck.n} aria-rowindex={row[0].deck.n.to_string()}>{for entries}</g> }
    };
    let row_number =
        |n: usize| html! { <text x="24" y={(layout.y(n) + 4).to_string()}>{n.to_string()}</text> };
    let active =
        selected.filter(|&deck| cells.iter().any(|cell| cell.deck == deck)).map(|deck| cell_id(&id, deck));
    let height = layout.height().to_string();
    html! { <>
        <div class={classes!("triangle", layout.small_print.then_some("small-print"), (rows <= ROWS_DRAWN_WHOLE).then_some("whole"))} ref={node} translate="no"
            role="grid" tabindex="0" aria-label="Triangle. Arrow keys move the selection." aria-rowcount={rows.to_string()}
            aria-activedescendant={active} aria-busy={(!state.done).to_string()}
            onscroll={on_scroll.reform(|_| ())} {onkeydown} {onclick}>
            <svg class="row-numbers" width={GUTTER.to_string()} height={height.clone()} aria-hidden="true">
                {for window.rows.map(row_number)}
            </svg>
            <svg class="entries" width={layout.width.to_string()} {height} role="rowgroup">
                <path class="no-draws" d={(*outline).clone()} />
                <>{for drawn_rows.map(row)}</>
            </svg>
        </div>
        </>
    }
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

fn cell_id(grid: &str, Deck { n, m }: Deck) -> String {
    format!("{grid}-{n}-{m}")
}

fn deck_at(event: &Event) -> Option<Deck> {
    let id = event.target_unchecked_into::<Element>().closest("[role=gridcell]").ok()??.id();
    let mut parts = id.split('-').skip(1).map(str::parse);
    Some(Deck { n: parts.next()?.ok()?, m: parts.next()?.ok()? })
}

fn entry(cell: &Cell, setup: &TriangleSetup, layout: &Layout, grid: &str) -> Html {
    let Deck { n, m } = cell.deck;
    let selected = setup.selected == Some(cell.deck);
    let is_parent = setup.selected.is_some_and(|child| {
        child.n == n + 1 && (2..child.n).contains(&child.m) && (m..=m + 1).contains(&child.m)
    });
    let is_exception = cell.pascal_like == Some(false);
    let mut name = format!("n={n}, m={m}: {}", cell.fraction);
    match (setup.show, &cell.bottom) {
        (Notation::Reduced, Some(bottom)) => name += &format!(", reduced {}/{bottom}", cell.top),
        (Notation::Decimals, _) => name += &format!(", about {}", cell.top),
        _ => {}
    }
    let mut class = String::from("entry");
    for (applies, style, words) in [
        (is_exception, " exception", ", breaks the Pascal rule"),
        (cell.region == Region::StartingValue, " starting", ", starting value"),
        (cell.region != Region::Draws, "", ", no draw"),
        (setup.diagonal == Some(cell.deck.diagonal()), " lit", ", on the lit diagonal"),
        (is_parent, " parent", ", parent of the selected entry"),
    ] {
        if applies {
            class += style;
            name += words;
        }
    }
    let (half_width, half_height) = (layout.half_pitch - 2, layout.row_height / 2 - 3);
    let longest = cell.bottom.as_ref().map_or(0, |bottom| shortened(bottom).chars().count()) as i32;
    // A decimal is shaded by its size, in thousandths.
    let size =
        (setup.show == Notation::Decimals).then(|| cell.top.replace('.', "").parse::<u32>().ok()).flatten();
    let bar = (longest * 4 + 4).max(9).min(half_width - 1);
    html! {
        <g role="gridcell" key={m} id={cell_id(grid, cell.deck)} {class} aria-label={name} aria-selected={selected.to_string()}
            aria-colindex={m.to_string()} transform={format!("translate({} {})", layout.x(cell.deck), layout.y(n))}>
            <rect x={(-half_width).to_string()} y={(-half_height).to_string()} rx="7"
                width={(2 * half_width).to_string()} height={(2 * half_height).to_string()}
                class={size.map(|_| "shaded")} fill-opacity={size.map(|size| format!("{}%", size * 45 / 1000))} />
            if let Some(bottom) = &cell.bottom {
                <text class="top" y="-0.3em">{shortened(&cell.top)}</text>
                <path d={format!("M-{bar} 0.5H{bar}")} />
                <text y="1.1em">{shortened(bottom)}</text>
            } else {
                <text class="top" y="0.35em">{shortened(&cell.top)}</text>
            }
            if is_exception {
                <text class="mark" x={(half_width - 2).to_string()} y={(7 - half_height).to_string()}>{"≠"}</text>
            }
        </g>
    }
}
