//! The gasket: a picture that zooms and scrolls. The worker paints only the part in view.

use turnwise_app::jobs::Job;
use turnwise_app::jobs::cards::{FindResidue, PaintGasket, Picture};
use turnwise_app::link::TriangleSetup;
use turnwise_app::triangle::{Viewport, residue_colour};
use turnwise_app::words::grouped;
use turnwise_core::cards::Deck;
use web_sys::Element;
use yew::prelude::*;

use super::grid::Props;
use super::layout::neighbour;
use crate::widgets::{Findings, element, not_ready, plain_key, relay, tool_button, use_size};
use crate::worker::use_job;
use crate::{browser, places};

/// The style sheet has the same limit.
pub const HEIGHT: i32 = 520;
const LARGEST_ENTRY: i32 = 48;

/// Where a person was in a gasket.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    zoom: u32,
    side: i32,
    scroll: [i32; 2],
    selected: Option<Deck>,
}

#[component]
pub fn GasketView(Props { setup, on_select }: &Props) -> Html {
    let node = use_node_ref();
    let canvas = use_node_ref();
    let size = use_size(&node);
    let is_measured = size.width > 0;
    let key = format!("{} {}", setup.rules, setup.rows);
    let to_restore = use_mut_ref(|| places::recall::<Place>(&key));
    let zoom = use_state_eq(|| to_restore.borrow().map_or(0, |place| place.zoom));
    let scroll = use_state_eq(|| [0, 0]);
    let (whole, rows) = (size.width.clamp(1, HEIGHT), setup.rows);
    let most_zoom = (LARGEST_ENTRY * rows as i32 / whole).max(1).ilog2();
    let level = most_zoom.min(*zoom);
    let side = whole << level;
    let [width, height] = [size.width, size.height].map(|length| length.min(side));
    let [left, top] = [scroll[0].min(side - width), scroll[1].min(side - height)];
    let view = Viewport { rows, side, left, top, width, height };
    let sharpness = if browser::window().device_pixel_ratio() > 1.0 { 2 } else { 1 };
    let [side_drawn, left, top, width, height] =
        [side, left, top, width, height].map(|length| length * sharpness);
    let wanted = Viewport { rows, side: side_drawn, left, top, width, height };
    let TriangleSetup { rules, ending, modulus, selected, .. } = setup.clone();
    let state = use_job((width > 0 && height > 0).then(|| PaintGasket {
        rules: rules.clone(),
        ending,
        modulus,
        view: wanted,
    }));

    let (painted, target) = (state.last_finished.clone(), canvas.clone());
    use_effect_with(state.done.then(|| (wanted, setup.clone())), move |ready| {
        if let (Some(_), Some(Picture { view, pixels }), Some(canvas)) =
            (ready, painted.as_deref(), target.cast())
        {
            browser::paint(&canvas, view.width as u32, view.height as u32, pixels);
            for (name, length) in
                [("left", view.left), ("top", view.top), ("width", view.width), ("height", view.height)]
            {
                browser::set_pixels(&canvas, name, length / sharpness);
            }
        }
    });
    // Zooming keeps the selected entry in view, or else what was in the middle.
    let middle =
        use_mut_ref(|| None::<Viewport>).replace(Some(view)).filter(|old| old.rows == rows).unwrap_or(view);
    let scroller = node.clone();
    use_effect_with((side, selected), move |_| {
        let Some(scroller) = scroller.cast::<Element>().filter(|_| is_measured) else { return };
        if let Some(place) = to_restore.take().filter(|place| place.selected == selected) {
            let [left, top] = place
                .scroll
                .map(|length| (i64::from(length) * i64::from(side) / i64::from(place.side)) as i32);
            scroller.set_scroll_left(left);
            scroller.set_scroll_top(top);
            return;
        }
        let centre = middle.deck_at(middle.left + middle.width / 2, middle.top + middle.height / 2);
        let [x, y] = view.middle_of(selected.unwrap_or(centre));
        let is_in_view = middle.side == side
            && (0..view.width).contains(&(x - view.left))
            && (0..view.height).contains(&(y - view.top));
        if !is_in_view {
            scroller.set_scroll_left(x - view.width / 2);
            scroller.set_scroll_top(y - view.height / 2);
        }
    });
    let place = Place { zoom: level, side, scroll: *scroll, selected };
    use_effect_with((key, place), move |(key, place)| {
        if is_measured {
            places::keep(key, *place);
        }
    });
    let onscroll = move |event: Event| {
        let scroller = event.target_unchecked_into::<Element>();
        scroll.set([scroller.scroll_left(), scroller.scroll_top()]);
    };
    let onkeydown = relay(on_select, move |event: KeyboardEvent| {
        neighbour(selected, rows, &plain_key(&event)?).inspect(|_| event.prevent_default())
    });
    let onclick = on_select.reform(move |event: MouseEvent| view.deck_at(event.offset_x(), event.offset_y()));
    let zoom = Callback::from(move |level| zoom.set(level));
    html! {
        <>
            <p class="only-printed">{if state.done { part_in_view(view) } else { not_ready().to_owned() }}</p>
            <div class={classes!("gasket", (!state.done).then_some("print-waits"))} ref={node}
                role="group" tabindex="0"
                aria-label="Gasket. Arrow keys move the selection."
                aria-busy={(!state.done).to_string()} {onscroll} {onkeydown}>
                <div>
                    <canvas ref={canvas} />
                    <svg width={side.to_string()} height={side.to_string()} role="img" {onclick}
                        aria-label={format!("The tops of {rows} rows, coloured by their remainders modulo \
                            {modulus}")}>
                        {selected.map(|deck| ring(view, deck))}
                    </svg>
                </div>
            </div>
            <div class="row">
                {tool_button("Zoom in", level < most_zoom, zoom.reform(move |()| level + 1))}
                {tool_button("Zoom out", level > 0, zoom.reform(move |()| level - 1))}
                {tool_button("Whole picture", level > 0, zoom.reform(|()| 0))}
            </div>
            {element("div", "row residues",
                [format!("Remainder modulo {modulus}:").into()].into_iter().chain((0..modulus).map(|residue| swatch(residue,
                modulus))).collect())}
            <div aria-live="polite">
                if let Some(deck) = selected { <Findings job={FindResidue { rules, ending, modulus, deck }.order()} /> }
            </div>
        </>
    }
}

/// What the picture holds, for paper.
fn part_in_view(view: Viewport) -> String {
    let rows = grouped(view.rows as u64);
    if view.width == view.side && view.height == view.side {
        return format!("Rows 1 to {rows}.");
    }
    let bottom = view.top + view.height - 1;
    let first = view.deck_at(view.left, view.top).n;
    let left = view.deck_at(view.left, bottom);
    let right = view.deck_at(view.left + view.width - 1, bottom);
    let [first, last, from, to] = [first, left.n, left.m, right.m].map(|number| grouped(number as u64));
    format!(
        "Only a part is printed: rows {first} to {last} of {rows}. Its last row runs from m = {from} to {to}."
    )
}

fn ring(view: Viewport, deck: Deck) -> Html {
    let ([x, y], radius) = (view.middle_of(deck), (view.side / view.rows as i32 * 3 / 4).max(6));
    html! { <circle cx={x.to_string()} cy={y.to_string()} r={radius.to_string()} /> }
}

fn swatch(residue: u8, modulus: u8) -> Html {
    let [red, green, blue] = residue_colour(residue, modulus);
    html! { <span><svg width="16" height="16" aria-hidden="true"><path d="M0 0h16v16H0z"
    fill={format!("rgb({red} {green} {blue})")} /></svg>{residue.to_string()}</span> }
}
