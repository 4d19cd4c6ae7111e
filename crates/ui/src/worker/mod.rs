//! The page's side of the Web Worker: starts it, routes its replies, and replaces it if it dies.

mod hook;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Interval;
use js_sys::Uint8Array;
use turnwise_core::internal::messages::{Answer, Job, Reply, Request};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

pub use self::hook::use_job;
use crate::browser;

/// A busy worker sends a heartbeat twice a second.
const SILENT_SECONDS_ALLOWED: u32 = 6;
const RESTARTS_ALLOWED: u32 = 2;

pub enum News {
    Progress(Answer),
    Done(Answer),
}

struct Pending {
    id: u32,
    job: Job,
    listener: Callback<News>,
    is_sent: bool,
}

enum Connection {
    Stopped,
    Starting,
    Running { worker: Worker, _listeners: [EventListener; 2], _watchdog: Interval },
}

/// Whether the running worker has been sent the opening book.
#[derive(PartialEq)]
enum BookState {
    Unasked,
    Loading,
    Sent,
}

struct State {
    connection: Connection,
    book: BookState,
    pending: Vec<Pending>,
    last_id: u32,
    silent_seconds: u32,
    restarts: u32,
    on_failure: Callback<String>,
}

#[derive(Clone)]
pub struct WorkerLink(Rc<RefCell<State>>);

impl PartialEq for WorkerLink {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Cancels its job when dropped.
pub struct Ticket(WorkerLink, u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut state = self.0.0.borrow_mut();
        if let Some(place) = state.pending.iter().position(|pending| pending.id == self.1) {
            state.pending.remove(place);
            state.send(&Request::Cancel { id: self.1 });
        }
    }
}

impl State {
    fn send(&self, request: &Request) {
        if let (Connection::Running { worker, .. }, Ok(bytes)) =
            (&self.connection, postcard::to_allocvec(request))
        {
            let _ = worker.post_message(&Uint8Array::from(&bytes[..]));
        }
    }
}

impl WorkerLink {
    /// `on_failure` hears the reason when restarting has not helped. Jobs then wait for [`Self::start`].
    pub fn new(on_failure: Callback<String>) -> Self {
        let (connection, pending) = (Connection::Stopped, Vec::new());
        let state = State {
            connection,
            book: BookState::Unasked,
            pending,
            last_id: 0,
            silent_seconds: 0,
            restarts: 0,
            on_failure,
        };
        Self(Rc::new(RefCell::new(state)))
    }

    pub fn run(&self, job: Job, listener: Callback<News>) -> Ticket {
        let mut state = self.0.borrow_mut();
        state.last_id += 1;
        let id = state.last_id;
        state.pending.push(Pending { id, job, listener, is_sent: false });
        drop(state);
        self.send_jobs();
        Ticket(self.clone(), id)
    }

    /// A job that needs the book waits for it, so that a seeded move is the same on a slow network.
    fn send_jobs(&self) {
        let state = &mut *self.0.borrow_mut();
        if !matches!(state.connection, Connection::Running { .. }) {
            return;
        }
        for place in 0..state.pending.len() {
            let Pending { id, job, is_sent, .. } = &state.pending[place];
            if job.needs_book() && state.book != BookState::Sent {
                if std::mem::replace(&mut state.book, BookState::Loading) == BookState::Unasked {
                    spawn_local(self.clone().send_book());
                }
            } else if !is_sent {
                state.send(&Request::Start { id: *id, job: job.clone() });
                state.pending[place].is_sent = true;
            }
        }
    }

    /// If it cannot be loaded, the solver goes on without it.
    async fn send_book(self) {
        let loaded = JsFuture::from(browser::host().load("book.txt")).await;
        self.0
            .borrow()
            .send(&Request::Book(loaded.map(|bytes| Uint8Array::new(&bytes).to_vec()).unwrap_or_default()));
        self.0.borrow_mut().book = BookState::Sent;
        self.send_jobs();
    }

    pub fn start(&self) {
        let mut state = self.0.borrow_mut();
        if matches!(state.connection, Connection::Stopped) {
            state.connection = Connection::Starting;
            let (started, link) = (JsFuture::from(browser::host().start_worker()), self.clone());
            spawn_local(async move {
                match started.await {
                    Ok(worker) => link.connect(worker.unchecked_into()),
                    Err(error) => link.recover(browser::message_of(&error)),
                }
            });
        }
    }

    fn connect(&self, worker: Worker) {
        let upgrade = |weak: &Weak<RefCell<State>>| weak.upgrade().map(Self);
        let [for_messages, for_errors, for_watchdog] = [(); 3].map(|()| Rc::downgrade(&self.0));
        let messages = EventListener::new(&worker, "message", move |event| {
            let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
            if let (Some(link), Ok(reply)) = (upgrade(&for_messages), postcard::from_bytes(&bytes)) {
                link.deliver(reply);
            }
        });
        let handled = EventListenerOptions::enable_prevent_default();
        let errors = EventListener::new_with_options(&worker, "error", handled, move |event| {
            event.prevent_default();
            upgrade(&for_errors).inspect(|link| link.recover(browser::message_of(event)));
        });
        let watchdog = Interval::new(1000, move || {
            upgrade(&for_watchdog).inspect(Self::watch);
        });
        let mut state = self.0.borrow_mut();
        state.connection =
            Connection::Running { worker, _listeners: [messages, errors], _watchdog: watchdog };
        state.silent_seconds = 0;
        state.book = BookState::Unasked;
        state.pending.iter_mut().for_each(|pending| pending.is_sent = false);
        drop(state);
        self.send_jobs();
    }

    /// A reply to a cancelled job finds no listener, and is dropped.
    fn deliver(&self, reply: Reply) {
        let mut state = self.0.borrow_mut();
        state.silent_seconds = 0;
        let (id, news) = match reply {
            Reply::Heartbeat => return,
            Reply::Progress { id, answer } => (id, News::Progress(answer)),
            Reply::Done { id, answer } => (id, News::Done(answer)),
        };
        let Some(place) = state.pending.iter().position(|pending| pending.id == id) else { return };
        let listener = state.pending[place].listener.clone();
        if matches!(news, News::Done(_)) {
            state.pending.remove(place);
            state.restarts = 0;
        }
        drop(state);
        listener.emit(news);
    }

    fn watch(&self) {
        let mut state = self.0.borrow_mut();
        state.silent_seconds =
            if state.pending.iter().any(|pending| pending.is_sent) { state.silent_seconds + 1 } else { 0 };
        if state.silent_seconds > SILENT_SECONDS_ALLOWED {
            drop(state);
            self.recover("its worker stopped answering".into());
        }
    }

    fn recover(&self, reason: String) {
        let mut state = self.0.borrow_mut();
        if let Connection::Running { worker, .. } =
            std::mem::replace(&mut state.connection, Connection::Stopped)
        {
            worker.terminate();
        }
        let give_up = state.restarts == RESTARTS_ALLOWED;
        state.restarts = if give_up { 0 } else { state.restarts + 1 };
        let on_failure = state.on_failure.clone();
        drop(state);
        if give_up { on_failure.emit(reason) } else { self.start() }
    }
}
