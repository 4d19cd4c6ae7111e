//! Lets threads share one search. They all start at the root; once a node's first move has failed, each takes a move
//! that no other thread is searching (a simple form of the ABDADA method).

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// The slots for marking paths as busy. There are far more than the threads use at once, so paths seldom clash.
const MARKS: usize = 1024;

/// What the threads of one search tell each other: which paths are being searched, and when to stop.
pub struct SharedSearch {
    /// Hashes of the paths being searched. A clash only wastes a little work.
    busy: [AtomicU64; MARKS],
    stop: AtomicBool,
}

impl SharedSearch {
    /// Runs `work` on a thread for each of the states, until one of them returns. The calling thread takes the
    /// first state, and its result comes first.
    pub fn run<S: Send, R: Send>(states: &mut [S], work: impl Fn(&Self, &mut S) -> R + Sync) -> Vec<R> {
        let Some((own, others)) = states.split_first_mut() else { return Vec::new() };
        let shared_search = Self { busy: [const { AtomicU64::new(0) }; MARKS], stop: AtomicBool::new(false) };
        let work_then_stop = &|state: &mut S| {
            let result = work(&shared_search, state);
            shared_search.stop.store(true, Relaxed);
            result
        };
        std::thread::scope(|scope| {
            // Where the system refuses a thread, the rest go on without it.
            let helpers: Vec<_> = others
                .iter_mut()
                .filter_map(|state| {
                    std::thread::Builder::new().spawn_scoped(scope, move || work_then_stop(state)).ok()
                })
                .collect();
            let mut results = vec![work_then_stop(own)];
            results.extend(helpers.into_iter().filter_map(|helper| helper.join().ok()));
            results
        })
    }

    pub fn should_stop(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub fn is_busy(&self, path: u64) -> bool {
        self.busy[path as usize % MARKS].load(Relaxed) == path
    }

    pub fn enter(&self, path: u64) {
        self.busy[path as usize % MARKS].store(path, Relaxed);
    }

    pub fn leave(&self, path: u64) {
        self.busy[path as usize % MARKS].store(0, Relaxed);
    }
}
