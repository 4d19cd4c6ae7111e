//! The gasket: a picture that zooms and scrolls. The worker paints only the part in view.

use turnwise_app::jobs::Job;
use turnwise_app::jobs::cards::{FindResidue, PaintGasket, Picture};
use turnwise_app::page::TriangleSetup;
use turnwise_app::say;
use turnwise_app::triangle::{Viewport, residue_colour};
use turnwise_core::cards::Deck;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use super::keys::neighbour;
use super::zoom::{Zoom, use_zoom};
use crate::browser;
use crate::widgets::{Findings, not_ready, plain_key, relay, tool_button};
use crate::worker::use_job;

/// The ring round the selection is at least this large, so that it can be seen however small an entry is.
const LEAST_RING_RADIUS: i32 = 6;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
    pub on_select: Callback<Deck>,
}

#[component]
pub fn GasketView(Props { setup, on_select }: &Props) -> Html {
    let TriangleSetup { rules, ending, rows, modulus, selected, .. } = setup.clone();
    let node = use_node_ref();
    let canvas = use_node_ref();
    let zoom = use_zoom(&node, setup);
    let view = zoom.view;
    let is_painted = use_painting(&canvas, setup, view);

    let onkeydown = relay(on_select, move |event: KeyboardEvent| {
        let deck = neighbour(selected, rows, &plain_key(&event)?)?;
        event.prevent_default();
        Some(deck)
    });
    let onclick = on_select.reform(move |event: MouseEvent| view.deck_at(event.offset_x(), event.offset_y()));
    let side = view.side.to_string();
    html! {
        <>
            <p class="only-printed">{if is_painted { part_in_view(view) } else { not_ready() }}</p>
            <div class={classes!("gasket", (!is_painted).then_some("print-waits"))} ref={node}
                role="group" tabindex="0" aria-label={say!(gasket_label)}
                aria-busy={(!is_painted).to_string()} onscroll={zoom.on_scroll.clone()} {onkeydown}>
                <div>
                    <canvas ref={canvas} />
                    <svg width={side.clone()} height={side} role="img" {onclick}
                        aria-label={say!(gasket_picture, rows, modulus)}>
                        {selected.map(|deck| ring(view, deck))}
                    </svg>
                </div>
            </div>
            {zoom_buttons(&zoom)}
            <div class="row residues">
                {say!(gasket_residues, modulus)}
                {for (0..modulus).map(|residue| swatch(residue, modulus))}
            </div>
            <div aria-live="polite">
                if let Some(deck) = selected {
                    <Findings job={FindResidue { rules, ending, modulus, deck }.request()} />
                }
            </div>
        </>
    }
}

/// Keeps the canvas painted with the part in view, and says whether it is up to date.
#[hook]
fn use_painting(canvas: &NodeRef, setup: &TriangleSetup, view: Viewport) -> bool {
    let sharpness = if browser::window().device_pixel_ratio() > 1.0 { 2 } else { 1 };
    let job = PaintGasket {
        rules: setup.rules.clone(),
        ending: setup.ending,
        modulus: setup.modulus,
        view: view.scaled(sharpness),
    };
    let has_room = view.width > 0 && view.height > 0;
    let state = use_job(has_room.then(|| job.clone()));
    use_effect_with(state.done.then_some(job), {
        let canvas = canvas.clone();
        let picture = state.answer.clone().filter(|_| state.done);
        move |_| {
            if let (Some(picture), Some(canvas)) = (picture, canvas.cast()) {
                paint(&canvas, &picture, sharpness);
            }
        }
    });
    state.done
}

fn paint(canvas: &HtmlCanvasElement, Picture { view, pixels }: &Picture, sharpness: i32) {
    browser::paint(canvas, view.width as u32, view.height as u32, pixels);
    for (name, length) in
        [("left", view.left), ("top", view.top), ("width", view.width), ("height", view.height)]
    {
        browser::set_pixels(canvas, name, length / sharpness);
    }
}

fn zoom_buttons(zoom: &Zoom) -> Html {
    let level = zoom.level;
    html! {
        <div class="row">
            {tool_button(&say!(gasket_zoom_in), level < zoom.most_level, zoom.set.reform(move |()| level + 1))}
            {tool_button(&say!(gasket_zoom_out), level > 0, zoom.set.reform(move |()| level - 1))}
            {tool_button(&say!(gasket_whole), level > 0, zoom.set.reform(|()| 0))}
        </div>
    }
}

/// A caption for print, which says what part of the gasket is shown.
fn part_in_view(view: Viewport) -> String {
    let rows = view.rows;
    let is_whole = view.width == view.side && view.height == view.side;
    if is_whole {
        return say!(gasket_printed_whole, rows);
    }
    let bottom = view.top + view.height - 1;
    let first = view.deck_at(view.left, view.top).n;
    let left = view.deck_at(view.left, bottom);
    let right = view.deck_at(view.left + view.width - 1, bottom);
    say!(gasket_printed_part, first, last = left.n, rows, from = left.m, to = right.m)
}

fn ring(view: Viewport, deck: Deck) -> Html {
    let [x, y] = view.middle_of(deck);
    let entry_width = view.side / view.rows as i32;
    let radius = (entry_width * 3 / 4).max(LEAST_RING_RADIUS);
    html! { <circle cx={x.to_string()} cy={y.to_string()} r={radius.to_string()} /> }
}

fn swatch(residue: u8, modulus: u8) -> Html {
    let [red, green, blue] = residue_colour(residue, modulus);
    html! {
        <span>
            <svg width="16" height="16" aria-hidden="true">
                <path d="M0 0h16v16H0z" fill={format!("rgb({red} {green} {blue})")} />
            </svg>
            {residue.to_string()}
        </span>
    }
}
