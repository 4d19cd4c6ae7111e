//! Starts one program's worker when a job needs it, routes its replies, and replaces it if it dies.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Interval;
use gloo_timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use turnwise_app::jobs::messages::{News, Reply, Request};
use turnwise_app::jobs::{EncodedJob, WorkerProgram, decode, encode};
use turnwise_app::say;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

use super::health::Health;
use crate::browser;

/// A busy worker sends a heartbeat twice a second.
const SILENT_SECONDS_ALLOWED: u32 = 6;
const RESTARTS_ALLOWED: u32 = 2;
/// The waits between tries to load the opening book.
const BOOK_PAUSES_MS: [u32; 2] = [300, 1500];

struct Pending {
    id: u32,
    job: EncodedJob,
    listener: Callback<News>,
    is_sent: bool,
}

enum ConnectionState {
    Stopped,
    Starting,
    Running { worker: Worker, _listeners: [EventListener; 2], _watchdog: Interval },
}

/// Whether the running worker has been sent the opening book.
#[derive(PartialEq)]
enum BookState {
    Missing,
    Loading,
    Sent,
}

struct State {
    program: WorkerProgram,
    connection: ConnectionState,
    book: BookState,
    pending: Vec<Pending>,
    last_job_id: u32,
    silent_seconds: u32,
    restarts: u32,
    health: Health,
    on_health: Callback<Health>,
}

#[derive(Clone)]
pub struct WorkerConnection(Rc<RefCell<State>>);

/// Cancels its job when dropped.
pub struct Ticket {
    connection: WorkerConnection,
    id: u32,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut state = self.connection.0.borrow_mut();
        if let Some(place) = state.pending.iter().position(|pending| pending.id == self.id) {
            state.pending.remove(place);
            state.send(&Request::Cancel { id: self.id });
        }
    }
}

impl State {
    fn tell_health(&mut self) {
        let is_running = matches!(self.connection, ConnectionState::Running { .. });
        self.health.is_ready = is_running && self.book != BookState::Loading;
        self.on_health.emit(self.health.clone());
    }

    fn send(&self, request: &Request) {
        if let ConnectionState::Running { worker, .. } = &self.connection {
            let _ = worker.post_message(&Uint8Array::from(&encode(request)[..]));
        }
    }
}

impl WorkerConnection {
    pub fn new(program: WorkerProgram, on_health: Callback<Health>) -> Self {
        let state = State {
            program,
            connection: ConnectionState::Stopped,
            book: BookState::Missing,
            pending: Vec::new(),
            last_job_id: 0,
            silent_seconds: 0,
            restarts: 0,
            health: Health::default(),
            on_health,
        };
        Self(Rc::new(RefCell::new(state)))
    }

    /// Queues a job, and starts the worker if necessary. If the worker has failed, the job waits for [`Self::retry`].
    pub fn run(&self, job: EncodedJob, listener: Callback<News>) -> Ticket {
        let mut state = self.0.borrow_mut();
        state.last_job_id += 1;
        let id = state.last_job_id;
        state.pending.push(Pending { id, job, listener, is_sent: false });
        drop(state);
        if !self.has_failed() {
            self.start();
        }
        self.fetch_book_if_needed();
        self.send_jobs();
        Ticket { connection: self.clone(), id }
    }

    pub fn retry(&self) {
        if self.has_failed() {
            self.start();
        }
    }

    fn has_failed(&self) -> bool {
        self.0.borrow().health.failure.is_some()
    }

    /// Sends the unsent jobs. One that needs the book waits while it loads, so that a seeded move is the same on a slow
    /// network.
    fn send_jobs(&self) {
        let state = &mut *self.0.borrow_mut();
        if !matches!(state.connection, ConnectionState::Running { .. }) {
            return;
        }
        for place in 0..state.pending.len() {
            let Pending { id, job, is_sent, .. } = &state.pending[place];
            let waits_for_book = job.needs_book && state.book == BookState::Loading;
            if !is_sent && !waits_for_book {
                state.send(&Request::Start { id: *id, group: job.group, job: job.bytes.to_vec() });
                state.pending[place].is_sent = true;
            }
        }
    }

    fn fetch_book_if_needed(&self) {
        let mut state = self.0.borrow_mut();
        let is_running = matches!(state.connection, ConnectionState::Running { .. });
        let is_needed = state.pending.iter().any(|pending| pending.job.needs_book && !pending.is_sent);
        if is_running && is_needed && state.book == BookState::Missing {
            state.book = BookState::Loading;
            state.tell_health();
            spawn_local(self.clone().send_book());
        }
    }

    /// Loads the opening book and sends it. If loading fails, the waiting jobs run without it, and the next job tries
    /// again.
    async fn send_book(self) {
        let load = || JsFuture::from(browser::host().load("book.txt"));
        let mut loaded = load().await;
        for pause in BOOK_PAUSES_MS {
            if loaded.is_err() {
                TimeoutFuture::new(pause).await;
                loaded = load().await;
            }
        }
        let mut state = self.0.borrow_mut();
        state.health.missing_book = loaded.as_ref().err().map(browser::message_of);
        state.book = BookState::Missing;
        if let Ok(bytes) = loaded {
            state.send(&Request::Book(Uint8Array::new(&bytes).to_vec()));
            state.book = BookState::Sent;
        }
        state.tell_health();
        drop(state);
        self.send_jobs();
    }

    fn start(&self) {
        let mut state = self.0.borrow_mut();
        if matches!(state.connection, ConnectionState::Stopped) {
            state.connection = ConnectionState::Starting;
            state.health.failure = None;
            state.tell_health();
            let started = JsFuture::from(browser::host().start_worker(state.program.name()));
            let connection = self.clone();
            spawn_local(async move {
                match started.await {
                    Ok(worker) => connection.connect(worker.unchecked_into()),
                    Err(error) => connection.recover(browser::message_of(&error)),
                }
            });
        }
    }

    /// A weak reference for the listeners. The state owns them, so a strong one would form a cycle.
    fn weakly(&self) -> impl Fn() -> Option<Self> + use<> {
        let state = Rc::downgrade(&self.0);
        move || state.upgrade().map(Self)
    }

    fn connect(&self, worker: Worker) {
        let messages = EventListener::new(&worker, "message", {
            let connection = self.weakly();
            move |event| {
                let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
                if let Some(connection) = connection()
                    && let Some(reply) = decode(&bytes)
                {
                    connection.deliver(reply);
                }
            }
        });
        let handled = EventListenerOptions::enable_prevent_default();
        let errors = EventListener::new_with_options(&worker, "error", handled, {
            let connection = self.weakly();
            move |event| {
                event.prevent_default();
                if let Some(connection) = connection() {
                    connection.recover(say!(worker_crashed, error = browser::message_of(event)));
                }
            }
        });
        let watchdog = Interval::new(1000, {
            let connection = self.weakly();
            move || {
                if let Some(connection) = connection() {
                    connection.watch();
                }
            }
        });
        let mut state = self.0.borrow_mut();
        state.connection =
            ConnectionState::Running { worker, _listeners: [messages, errors], _watchdog: watchdog };
        state.silent_seconds = 0;
        state.book = BookState::Missing;
        state.pending.iter_mut().for_each(|pending| pending.is_sent = false);
        state.tell_health();
        drop(state);
        self.fetch_book_if_needed();
        self.send_jobs();
    }

    /// A reply to a cancelled job finds no listener, and is dropped.
    fn deliver(&self, reply: Reply) {
        let mut state = self.0.borrow_mut();
        state.silent_seconds = 0;
        let Reply::News { id, news } = reply else { return };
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
        let is_busy = state.pending.iter().any(|pending| pending.is_sent);
        state.silent_seconds = if is_busy { state.silent_seconds + 1 } else { 0 };
        if state.silent_seconds > SILENT_SECONDS_ALLOWED {
            drop(state);
            self.recover(say!(worker_fell_silent));
        }
    }

    fn recover(&self, reason: String) {
        let mut state = self.0.borrow_mut();
        state.connection = ConnectionState::Stopped;
        browser::host().stop_worker(state.program.name());
        if state.restarts < RESTARTS_ALLOWED {
            state.restarts += 1;
            drop(state);
            self.start();
        } else {
            state.restarts = 0;
            state.health.failure = Some(reason);
            state.tell_health();
        }
    }
}
