//! Reports an embedded assignment's marks to the host page, by the SPLICE protocol.

use gloo_events::EventListener;
use js_sys::{JSON, Reflect};
use turnwise_app::assignment::HandIn;
use turnwise_app::gradebook::splice::SpliceSession;
use turnwise_app::gradebook::{GradeReport, GradebookStatus, SavedInGradebook};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Window};
use yew::prelude::*;

use crate::browser;
use crate::navigation::use_page_context;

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

/// Asks the host page for saved work, passes it to `resume` if it comes, and reports each change to the answers.
/// `report` must be `None` until the student has answered something on this visit.
#[hook]
pub fn use_splice(report: Option<GradeReport>, resume: Callback<HandIn>) -> Option<GradebookStatus> {
    let is_embedded = !use_page_context().may.is_full_page && browser::is_framed();
    let host = browser::window().parent().ok().flatten().filter(|_| is_embedded);
    let conversation = use_mut_ref(|| SpliceSession::new(format!("turnwise-{}", browser::random_seed())));
    let has_heard = use_state_eq(|| false);
    let delivery = use_state_eq(|| None);

    use_effect_with(host.clone(), {
        let conversation = conversation.clone();
        let has_heard = has_heard.setter();
        let delivery = delivery.setter();
        move |host| {
            let listener = host.clone().map(|host| {
                post(&host, &conversation.borrow().request_for_state());
                EventListener::new(&browser::window(), "message", move |event| {
                    let heard =
                        message_from(&host, event).and_then(|json| conversation.borrow_mut().receive(&json));
                    let Some(saved) = heard else { return };
                    if let SavedInGradebook::Work(hand_in) = saved {
                        resume.emit(hand_in);
                    }
                    let news = conversation.borrow().delivery();
                    delivery.set(news);
                    has_heard.set(true);
                })
            });
            move || drop(listener)
        }
    });

    // A late reply from the host may hold a better score than was just reported, so it triggers a report too.
    let answers = report.as_ref().map(|report| report.hand_in.attempts.clone());
    use_effect_with((answers, *has_heard), {
        let delivery = delivery.setter();
        move |_| {
            let Some((host, report)) = host.zip(report) else { return };
            let mut conversation = conversation.borrow_mut();
            if let Some(message) = conversation.report(&report) {
                post(&host, &message);
            }
            delivery.set(conversation.delivery());
        }
    });
    *delivery
}
