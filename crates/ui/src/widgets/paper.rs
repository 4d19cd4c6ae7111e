//! Printing. A browser lays out its pages as soon as `beforeprint` returns, and waits for neither yew nor
//! the worker. So whatever differs on paper is made inside that event, from data that is already here.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use turnwise_app::say;
use web_sys::Element;
use yew::prelude::*;

use super::buttons::button;
use crate::browser;

const FOLDS_OPEN_ON_PAPER: &str = ":is(.question, .strategy details, .detail details):not([open])";
const LOOK_EVERY_MS: u32 = 50;

/// What is printed in place of a figure whose numbers have not come.
pub fn not_ready() -> String {
    say!(print_not_ready)
}

#[derive(Properties, PartialEq)]
pub struct PaperProps {
    /// Returns the figure as markup, in which all text must be escaped.
    pub draw: Callback<(), String>,
    /// Whether the worker has yet to send something that belongs on paper.
    #[prop_or_default]
    pub is_waiting: bool,
}

/// A figure laid out for print, whatever the window's size. Its version for the screen has the class `not-printed`.
#[component]
pub fn Paper(props: &PaperProps) -> Html {
    let node = use_node_ref();
    let draw = use_mut_ref(|| props.draw.clone());
    draw.replace(props.draw.clone());
    use_effect_with(node.clone(), move |node| {
        let node = node.clone();
        let listener = EventListener::new(&browser::window(), "beforeprint", move |_| {
            if let Some(paper) = node.cast::<Element>() {
                paper.set_inner_html(&draw.borrow().emit(()));
            }
        });
        move || drop(listener)
    });
    html! { <div class={classes!("paper", "only-printed", props.is_waiting.then_some("print-waits"))} ref={node} /> }
}

/// For the life of the page, opens answers and strategies for printing, and folds them again afterwards.
pub fn unfold_for_printing() {
    let opened = Rc::new(RefCell::new(Vec::new()));
    let to_fold = opened.clone();
    EventListener::new(&browser::window(), "beforeprint", move |_| {
        let Ok(folds) = browser::document().query_selector_all(FOLDS_OPEN_ON_PAPER) else { return };
        for fold in js_sys::Array::from(&folds).into_iter().map(Element::from) {
            let _ = fold.set_attribute("open", "");
            opened.borrow_mut().push(fold);
        }
    })
    .forget();
    EventListener::new(&browser::window(), "afterprint", move |_| {
        for fold in to_fold.take() {
            let _ = fold.remove_attribute("open");
        }
    })
    .forget();
}

#[derive(Properties, PartialEq)]
pub struct PrintProps {
    /// Called when the page has gone to the printer, or the wait was cancelled.
    pub on_done: Callback<()>,
}

/// Prints the page once nothing in it has the class `print-waits`.
#[component]
pub fn PrintWhenReady(PrintProps { on_done }: &PrintProps) -> Html {
    let mut once_printed = Some(on_done.clone());
    use_effect_with((), move |()| {
        let watch = Interval::new(LOOK_EVERY_MS, move || {
            let is_ready = matches!(browser::document().query_selector(".print-waits"), Ok(None));
            if let Some(on_done) = once_printed.take_if(|_| is_ready) {
                let _ = browser::window().print();
                on_done.emit(());
            }
        });
        move || drop(watch)
    });
    html! {
        <div class="row late">
            <p class="quiet">{say!(print_waiting)}</p>
            {button(&say!(cancel), on_done.clone())}
        </div>
    }
}
