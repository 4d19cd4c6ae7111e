//! A pinned triangle, beside the present one or subtracted from it.

use gloo_events::{EventListener, EventListenerOptions};
use turnwise_app::jobs::tools::FindFirstDifference;
use turnwise_app::page::{Pinned, TriangleSetup};
use turnwise_app::say;
use turnwise_app::triangle::Notation;
use turnwise_core::cards::Deck;
use web_sys::Element;
use yew::prelude::*;

use super::drawer::{Drawer, finding};
use crate::figures::triangle::{GasketView, Grid};
use crate::triangle::words::caption;
use crate::widgets::{awaited, button, edit, inline, segmented};
use crate::worker::use_job;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setup: TriangleSetup,
    pub pinned: Pinned,
    pub on_change: Callback<TriangleSetup>,
    pub on_select: Callback<Deck>,
}

#[component]
pub fn Comparison(Props { setup, pinned, on_change, on_select }: &Props) -> Html {
    let rules = setup.rules.clone();
    let rows = setup.rows.min(*TriangleSetup::rows_range(Notation::Fractions).end());
    let state =
        use_job(Some(FindFirstDifference { pinned: pinned.clone(), rules, ending: setup.ending, rows }));
    let difference_in_words =
        state.last_finished.as_deref().and_then(Option::as_ref).map(|found| finding(found, on_select));
    let is_itself = setup.as_pinned() == *pinned;
    let ways = [(false, say!(compare_side_by_side)), (true, say!(compare_difference))];
    let on_way = edit(setup, on_change, |setup, is_difference| setup.tools.shows_difference = is_difference);
    let on_pin = edit(setup, on_change, |setup, ()| setup.tools.pinned = Some(setup.as_pinned()));
    let on_close = edit(setup, on_change, |setup, ()| {
        setup.tools.pinned = None;
        setup.tools.shows_difference = false;
    });
    html! {
        <Drawer title={say!(compare_heading)} {on_close}>
            <div class="stack" aria-live="polite">
                if is_itself { <p>{say!(compare_how)}</p> } else { {awaited(difference_in_words.unwrap_or_default(), &state)} }
            </div>
            <div class="row">
                if setup.show != Notation::Gasket {
                    {segmented(&say!(compare_show), ways, setup.tools.shows_difference, on_way)}
                }
                if !is_itself { {button(&say!(compare_pin_again), on_pin)} }
            </div>
        </Drawer>
    }
}

/// Puts the pinned triangle beside `own`, which is the present triangle or the difference, already drawn.
pub fn pinned_beside(
    own: Html,
    setup: &TriangleSetup,
    pinned: &Pinned,
    on_select_pinned: &Callback<Deck>,
) -> Html {
    let other = setup.showing(pinned);
    let about_pinned = html! { <p>{inline(&say!(compare_pinned, game = caption(&other)))}</p> };
    let about_own = html! { <p>{inline(&say!(compare_own, game = caption(setup)))}</p> };
    if setup.subtracted().is_some() {
        return html! { <>{about_pinned}{about_own}<p class="quiet">{say!(compare_subtracted)}</p>{own}</> };
    }
    html! {
        <ScrolledTogether>
            <div class="stack">
                {about_pinned}
                if setup.show == Notation::Gasket {
                    <GasketView setup={other} on_select={on_select_pinned} />
                } else {
                    <Grid setup={other} on_select={on_select_pinned} />
                }
            </div>
            <div class="stack">{about_own}{own}</div>
        </ScrolledTogether>
    }
}

/// Keeps the same entries in view in each of the triangles that it holds.
#[component]
fn ScrolledTogether(props: &html::ChildrenProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let listener = node.cast::<Element>().map(|pair| {
            // A scroll event does not bubble.
            let options = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&pair.clone(), "scroll", options, move |event| {
                let scrolled: Element = event.target_unchecked_into();
                let Ok(triangles) = pair.query_selector_all(".triangle") else { return };
                for other in js_sys::Array::from(&triangles)
                    .into_iter()
                    .map(Element::from)
                    .filter(|other| *other != scrolled)
                {
                    other.set_scroll_left(scrolled.scroll_left());
                    other.set_scroll_top(scrolled.scroll_top());
                }
            })
        });
        move || drop(listener)
    });
    html! { <div class="abreast" ref={node}>{props.children.clone()}</div> }
}
