//! The triangle itself. Only the entries in view are drawn, and only those and the ones to print are fetched.

use turnwise_app::jobs::cards::FetchCells;
use turnwise_app::page::TriangleSetup;
use turnwise_app::say;
use turnwise_app::triangle::Cell;
use turnwise_core::cards::Deck;
use yew::prelude::*;

use super::entry::{Entries, cell_id, deck_at};
use super::keys::neighbour;
use super::labels::{place_labels, row_label};
use super::names::EntryNames;
use super::paper;
use super::place::place_key;
use super::scrolling::{GUTTER, use_scroller, use_scrolling};
use crate::navigation::use_page_context;
use crate::widgets::{Paper, not_ready, plain_key, relay, use_id};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
    pub on_select: Callback<Deck>,
    /// For each entry, row by row, whether the person's formula gives its numerator.
    #[prop_or_default]
    pub matches: Vec<Vec<bool>>,
    /// Called with the triangle's scrolling box whenever a selection has been drawn in it.
    #[prop_or_default]
    pub on_drawn: Callback<NodeRef>,
}

#[component]
pub fn Grid(Props { setup: wanted, on_select, matches, on_drawn }: &Props) -> Html {
    let id = use_id();
    let tells_rule = use_page_context().may.see_answers;
    let scroller = use_scroller();

    // One job serves the screen and the paper, so that whatever is in sight can be printed.
    let wanted_window = scroller.place_of(wanted).window();
    let wanted_on_paper = paper::printed_window(wanted, &wanted_window);
    let state = use_job(scroller.is_measured.then(|| FetchCells {
        rules: wanted.rules.clone(),
        ending: wanted.ending,
        window: wanted_window.joined(&wanted_on_paper),
        notation: wanted.show,
        minus: wanted.subtracted(),
    }));

    // Until the new entries come, the old triangle stays as it is, and costs no redrawing.
    let fetched_for = use_mut_ref(|| (wanted.clone(), wanted_on_paper.clone()));
    if state.done || state.last_finished.is_none() {
        fetched_for.replace((wanted.clone(), wanted_on_paper));
    }
    let (fetched_setup, on_paper) = fetched_for.borrow().clone();
    let setup = if fetched_setup.bare() == wanted.bare() { wanted.clone() } else { fetched_setup };
    let is_busy = setup != *wanted || state.last_finished.is_none();
    let place = scroller.place_of(&setup);
    let layout = place.layout;
    let window = place.window();
    let onscroll = use_scrolling(&scroller, place, place_key(&setup));
    use_effect_with(wanted.selected.filter(|_| !is_busy), {
        let (on_drawn, node) = (on_drawn.clone(), scroller.node.clone());
        move |selected| {
            if selected.is_some() {
                on_drawn.emit(node);
            }
        }
    });

    // The latest selection is kept here, since a held key can repeat before the page has been redrawn.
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
        let matches = matches.clone();
        move |()| match answer.as_deref() {
            Some(cells) if !is_busy => {
                paper::draw(&setup, &on_paper, cells, &EntryNames::new(setup.show, tells_rule), &matches)
            }
            _ => not_ready(),
        }
    });

    let fetched = state.last_finished.as_deref().map_or(&[][..], Vec::as_slice);
    let cells: Vec<&Cell> = fetched.iter().filter(|cell| window.holds(cell.deck)).collect();
    let names = EntryNames::new(setup.show, tells_rule);
    let entries = Entries { setup: &setup, layout: &layout, grid: &id, names: &names, matches };
    let row = |row: &[&Cell]| {
        let markup = Html::from_html_unchecked(entries.markup(row).into());
        html! { <g role="row" key={row[0].deck.n} aria-rowindex={row[0].deck.n.to_string()}>{markup}</g> }
    };
    let is_drawn = |deck: &Deck| cells.iter().any(|cell| cell.deck == *deck);
    let active = setup.selected.filter(is_drawn).map(|deck| cell_id(&id, deck));
    let pixels = |units: i32| scroller.scale.to_pixels(units).to_string();
    let view_box = |width: i32| format!("0 0 {width} {}", layout.height());
    html! {
        <>
            <div class={classes!("triangle", "not-printed", layout.small_print.then_some("small-print"))}
                ref={scroller.node.clone()} translate="no" role="grid" tabindex="0"
                aria-label={say!(triangle_grid)}
                aria-rowcount={setup.rows.to_string()} aria-activedescendant={active}
                aria-busy={is_busy.to_string()} {onscroll} {onkeydown} {onclick}>
                <svg class="row-numbers" width={pixels(GUTTER)} height={pixels(layout.height())}
                    viewBox={view_box(GUTTER)} aria-hidden="true">
                    {for window.rows.clone().map(|n| row_label(&layout, n))}
                </svg>
                <svg class="entries" width={pixels(layout.width)} height={pixels(layout.height())}
                    viewBox={view_box(layout.width)} role="rowgroup">
                    if setup.subtracted().is_none() { <path class="no-draws" d={layout.outline(&setup.rules, &window)} /> }
                    <>{for cells.chunk_by(|a, b| a.deck.n == b.deck.n).map(row)}</>
                    {place_labels(&layout, &cells)}
                </svg>
            </div>
            <Paper {draw} is_waiting={!state.done} />
        </>
    }
}
