//! The connection from a SCORM package to the gradebook that shows it. One session lasts for as long as the page.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Interval;
use turnwise_app::assignment::{Assignment, Progress, Students, WorkId};
use turnwise_app::gradebook::scorm::{ScormSession, Visit};
use turnwise_app::gradebook::{GradeReport, GradebookStatus};
use yew::prelude::*;

use super::scorm_api::{HostApi, reload_player};
use crate::browser;

/// A gradebook may lose a result without saying so. Each is therefore sent this many more times, this far apart.
const REPEATS: usize = 3;
const REPEAT_MS: u32 = 20_000;

/// The open session, or why there is none.
type Connection = Result<ScormSession<HostApi>, GradebookStatus>;

thread_local!(static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) });

/// Whom the gradebook has opened this package for, or why there is no gradebook. The first call connects to it.
pub fn scorm_visit(assignment: &Assignment) -> Result<Visit, GradebookStatus> {
    CONNECTION.with_borrow_mut(|connection| match connection.get_or_insert_with(|| connect(assignment)) {
        Ok(session) => Ok(session.visit.clone()),
        Err(status) => Err(*status),
    })
}

fn connect(assignment: &Assignment) -> Connection {
    let api = HostApi::find().ok_or(GradebookStatus::NotFound)?;
    let session = ScormSession::open(api, assignment, browser::now()).ok_or(GradebookStatus::Refused)?;
    watch_presence();
    EventListener::once(&browser::window(), "pagehide", |_| {
        if let Some(Ok(session)) = CONNECTION.replace(Some(Err(GradebookStatus::Stale))) {
            session.finish(browser::now());
        }
    })
    .forget();
    Ok(session)
}

fn watch_presence() {
    for event in ["pointerdown", "keydown", "wheel", "visibilitychange"] {
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&browser::document(), event, options, |_| {
            let _ = with_session(|session| {
                if browser::document().hidden() {
                    session.presence.note_hidden(browser::now());
                } else {
                    session.presence.note_action(browser::now());
                }
            });
        })
        .forget();
    }
}

fn with_session<T>(act: impl FnOnce(&mut ScormSession<HostApi>) -> T) -> Result<T, GradebookStatus> {
    CONNECTION.with_borrow_mut(|connection| match connection {
        Some(Ok(session)) => Ok(act(session)),
        Some(Err(status)) => Err(*status),
        None => Err(GradebookStatus::NotFound),
    })
}

/// See [`ScormSession::choose_work`].
pub fn choose_work(students: &mut Students, fresh: Progress) -> Option<WorkId> {
    with_session(|session| session.choose_work(students, fresh)).ok()
}

pub fn reopen() -> Callback<()> {
    Callback::from(|()| reload_player())
}

fn send(report: &GradeReport) -> GradebookStatus {
    with_session(|session| session.report(report, browser::now(), browser::is_online()))
        .unwrap_or_else(|why| why)
}

fn reason_not_to_send(report: &GradeReport) -> Option<GradebookStatus> {
    with_session(|session| session.reason_not_to_send(report, browser::now(), browser::is_online()))
        .unwrap_or_else(Some)
}

/// Sends each new report, and keeps trying until it has gone. Returns what became of it, and a way to try at once.
#[hook]
pub fn use_scorm(report: Option<GradeReport>) -> (Option<GradebookStatus>, Callback<()>) {
    let status = use_state_eq(|| None);
    let send_now = Callback::from({
        let (report, status) = (report.clone(), status.setter());
        move |()| status.set(report.as_ref().map(send))
    });
    // A commit can be a slow request, so typing a name causes none.
    let result = report.as_ref().map(|report| (report.hand_in.attempts.clone(), report.is_complete));
    use_effect_with(result, {
        let status = status.setter();
        move |_| {
            let keeping = report.map(|report| keep_sending(report, status));
            move || drop(keeping)
        }
    });
    (*status, send_now)
}

/// Sends a report now, again from time to time, and whenever the network comes back, until the result is dropped.
fn keep_sending(
    report: GradeReport,
    status: UseStateSetter<Option<GradebookStatus>>,
) -> (Interval, [EventListener; 2]) {
    let sendings_left = RefCell::new(1 + REPEATS);
    let tick = Callback::from(move |is_back_online: bool| {
        if let Some(reason) = reason_not_to_send(&report) {
            status.set(Some(reason));
        } else if is_back_online || *sendings_left.borrow() > 0 {
            let outcome = send(&report);
            if outcome != GradebookStatus::Refused {
                sendings_left.replace_with(|left| left.saturating_sub(1));
            }
            status.set(Some(outcome));
        }
    });
    tick.emit(false);
    let (on_online, on_return) = (tick.clone(), tick.clone());
    let listeners = [
        EventListener::new(&browser::window(), "online", move |_| on_online.emit(true)),
        EventListener::new(&browser::document(), "visibilitychange", move |_| {
            if !browser::document().hidden() {
                on_return.emit(false);
            }
        }),
    ];
    (Interval::new(REPEAT_MS, move || tick.emit(false)), listeners)
}
