//! The connection from a SCORM package to the gradebook that shows it. One session lasts for as long as the page.

use std::cell::RefCell;

use gloo_events::EventListener;
use js_sys::{Array, Function, Reflect};
use turnwise_app::assignment::HandIn;
use turnwise_app::gradebook::scorm::{Api, Learner, ScormSession};
use turnwise_app::gradebook::{GradeReport, GradebookStatus, SavedInGradebook};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::package::is_package;
use crate::browser;

enum Connection {
    /// This page is not a SCORM package.
    NotWanted,
    Open(ScormSession<HostApi>),
    Failed(GradebookStatus),
}

thread_local!(static CONNECTION: RefCell<Connection> = RefCell::new(connect()));

#[wasm_bindgen]
extern "C" {
    /// Some gradebooks return a boolean or a number where the standard has text.
    #[wasm_bindgen(js_name = String)]
    fn as_text(value: &JsValue) -> String;
}

struct HostApi(JsValue);

impl Api for HostApi {
    fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        // A function of another frame is no instance of this frame's `Function`.
        let method: Function = property(&self.0, method).filter(JsValue::is_function)?.unchecked_into();
        let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
        let result = method.apply(&self.0, &arguments).ok()?;
        Some(if result.is_null_or_undefined() { String::new() } else { as_text(&result) })
    }
}

/// Reads a property. The result is `None` if it is missing, or if the object is a window of another site.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

fn api_at_or_above(window: JsValue) -> Option<JsValue> {
    let parent = |window: &JsValue| property(window, "parent").filter(|parent| parent != window);
    std::iter::successors(Some(window), parent).find_map(|window| property(&window, "API"))
}

fn find_api() -> Option<JsValue> {
    let window = JsValue::from(browser::window());
    api_at_or_above(window.clone())
        .or_else(|| api_at_or_above(property(&property(&window, "top")?, "opener")?))
}

fn connect() -> Connection {
    if !is_package() {
        return Connection::NotWanted;
    }
    let Some(api) = find_api() else { return Connection::Failed(GradebookStatus::NotFound) };
    let Some(session) = ScormSession::open(HostApi(api)) else {
        return Connection::Failed(GradebookStatus::Refused);
    };
    EventListener::once(&browser::window(), "pagehide", |_| {
        if let Connection::Open(session) = CONNECTION.replace(Connection::Failed(GradebookStatus::Refused)) {
            session.finish();
        }
    })
    .forget();
    Connection::Open(session)
}

fn with_session<T>(read: impl FnOnce(&ScormSession<HostApi>) -> T) -> Option<T> {
    CONNECTION.with_borrow(|connection| match connection {
        Connection::Open(session) => Some(read(session)),
        _ => None,
    })
}

/// The student whom the gradebook has named, if there is a gradebook.
pub fn learner() -> Option<Learner> {
    with_session(|session| session.learner.clone())
}

fn send(report: &GradeReport) -> Option<GradebookStatus> {
    CONNECTION.with_borrow_mut(|connection| match connection {
        Connection::NotWanted => None,
        Connection::Open(session) => Some(session.report(report)),
        Connection::Failed(delivery) => Some(*delivery),
    })
}

pub struct Scorm {
    pub delivery: Option<GradebookStatus>,
    /// Sends the report again. It is `None` if there is no open session.
    pub send_again: Option<Callback<()>>,
}

/// Hands the gradebook's work to `resume`, and from then on reports each change to the answers.
/// `report` is `None` while an answer waits to be judged.
#[hook]
pub fn use_scorm(report: Option<GradeReport>, resume: Callback<HandIn>) -> Scorm {
    let has_resumed = use_state_eq(|| false);
    let delivery = use_state_eq(|| None);
    use_effect_with((), {
        let has_resumed = has_resumed.setter();
        move |()| {
            if let Some(SavedInGradebook::Work(hand_in)) = with_session(|session| session.saved.clone()) {
                resume.emit(hand_in);
            }
            has_resumed.set(true);
        }
    });

    let report = report.filter(|_| *has_resumed);
    // A commit can be a slow request, so typing a name causes none.
    let answers = report.as_ref().map(|report| report.hand_in.attempts.clone());
    let send_now = Callback::from({
        let delivery = delivery.setter();
        move |()| {
            if let Some(report) = &report {
                delivery.set(send(report));
            }
        }
    });
    use_effect_with(answers, {
        let send_now = send_now.clone();
        move |_| send_now.emit(())
    });
    Scorm { delivery: *delivery, send_again: with_session(|_| send_now) }
}
