//! Reports an embedded assignment's marks to the host page, by the SPLICE protocol.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{JSON, Reflect};
use turnwise_app::assignment::Assignment;
use turnwise_app::gradebook::splice::SpliceSession;
use turnwise_app::gradebook::{GradeReport, SavedInGradebook};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Window};
use yew::prelude::*;

use crate::browser;
use crate::navigation::use_page_context;

/// How long a host is given to store a report, before it is asked whether it has.
const TIME_TO_STORE_MS: u32 = 1500;

fn post(host: &Window, json: &str) {
    if let Ok(message) = JSON::parse(json) {
        let _ = host.post_message(&message, "*");
    }
}

/// The message as JSON, unless it comes from some other frame.
fn message_from(host: &Window, event: &Event) -> Option<String> {
    let sender = Reflect::get(event, &"source".into()).ok()?;
    if sender != JsValue::from(host) {
        return None;
    }
    JSON::stringify(&event.unchecked_ref::<MessageEvent>().data()).ok()?.as_string()
}

pub struct Splice {
    pub session: Rc<RefCell<SpliceSession>>,
    pub report: Callback<GradeReport>,
}

/// Asks the host page for saved work, and passes its first answer to `on_saved`. Outside an embed it says nothing.
#[hook]
pub fn use_splice(assignment: &Rc<Assignment>, on_saved: Callback<SavedInGradebook>) -> Splice {
    let is_embedded = !use_page_context().may.is_full_page && browser::is_framed();
    let host = browser::window().parent().ok().flatten().filter(|_| is_embedded);
    let session = use_mut_ref(|| {
        SpliceSession::new(assignment.clone(), format!("turnwise-{}", browser::random_serial()))
    });
    let redraw = use_force_update();
    use_effect_with(host.clone(), {
        let (session, redraw) = (session.clone(), redraw.clone());
        move |host| {
            let listener = host.clone().map(|host| {
                post(&host, &session.borrow_mut().request_for_state());
                EventListener::new(&browser::window(), "message", move |event| {
                    let is_first = !session.borrow().has_answered();
                    let heard =
                        message_from(&host, event).and_then(|json| session.borrow_mut().receive(&json));
                    let Some(saved) = heard else { return };
                    if is_first {
                        on_saved.emit(saved);
                    }
                    redraw.force_update();
                })
            });
            move || drop(listener)
        }
    });

    let asking_again = use_mut_ref(|| None::<Timeout>);
    let report = Callback::from({
        let session = session.clone();
        move |report: GradeReport| {
            let Some(host) = host.clone() else { return };
            let Some(message) = session.borrow_mut().report(&report) else { return };
            post(&host, &message);
            if session.borrow().has_answered() && session.borrow().saved_work().is_none() {
                let session = session.clone();
                let ask = move || post(&host, &session.borrow_mut().request_for_state());
                asking_again.replace(Some(Timeout::new(TIME_TO_STORE_MS, ask)));
            }
            redraw.force_update();
        }
    });
    Splice { session, report }
}
