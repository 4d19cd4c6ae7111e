//! Keeps the address bar in step with the page, as far as the browser allows.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use turnwise_app::work::HistoryUpdate;

use crate::browser::{self, HistoryState};

/// Safari throws after 100 updates in 30 seconds, so beyond a burst they are spaced out.
const BURST: u32 = 20;
const SPACING_MS: u32 = 400;

#[derive(Default)]
struct State {
    latest: String,
    /// The link that was first opened, under which the work of the waiting links is saved.
    opened: String,
    /// Links not yet written, each with whether it starts a history entry.
    waiting: Vec<(String, bool)>,
    recent_writes: u32,
    cooling: bool,
}

#[derive(Clone, Default)]
pub struct Address(Rc<RefCell<State>>);

impl Address {
    pub fn show(&self, link: String, opened: String, history: HistoryUpdate) {
        let mut state = self.0.borrow_mut();
        if state.latest == link {
            return;
        }
        state.latest.clone_from(&link);
        state.opened = opened;
        let long_queue = state.waiting.len() > 2;
        match state.waiting.last_mut() {
            Some(last) if history == HistoryUpdate::Replace || long_queue => last.0 = link,
            _ => state.waiting.push((link, history == HistoryUpdate::Push)),
        }
        drop(state);
        self.flush();
    }

    /// After Back or Forward, the links so far belong to another history entry.
    pub fn forget(&self) {
        self.drop_waiting_links();
        self.0.borrow_mut().latest.clear();
    }

    pub fn drop_waiting_links(&self) {
        self.0.borrow_mut().waiting.clear();
    }

    fn flush(&self) {
        let mut state = self.0.borrow_mut();
        while state.recent_writes < BURST && !state.waiting.is_empty() {
            state.recent_writes += 1;
            let (link, starts_an_entry) = &state.waiting[0];
            let step = browser::history_state().and_then(|state| state.step).filter(|_| !starts_an_entry);
            let may_be_behind = state.recent_writes == BURST;
            let entry =
                HistoryState { opened: state.opened.clone(), may_be_behind, step, ..HistoryState::default() };
            if !browser::write_link(link, &entry, *starts_an_entry) {
                state.recent_writes = BURST;
                break;
            }
            state.waiting.remove(0);
        }
        if state.recent_writes > 0 && !state.cooling {
            state.cooling = true;
            let address = self.clone();
            Timeout::new(SPACING_MS, move || address.cool()).forget();
        }
    }

    fn cool(&self) {
        let mut state = self.0.borrow_mut();
        state.recent_writes -= 1;
        state.cooling = false;
        drop(state);
        self.flush();
    }
}
