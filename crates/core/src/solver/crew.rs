//! Lets threads share one search. They all start at the root; once a node's first move has failed, each
//! takes a move that no other is in (a simple form of the ABDADA method).

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

const MARKS: usize = 1024;

pub struct Crew {
    /// Hashes of the paths being searched. A clash only wastes a little work.
    busy: [AtomicU64; MARKS],
    stop: AtomicBool,
}

impl Crew {
    /// Runs `work` on a thread for each of the states, until one of them returns.
    pub fn run<S: Send, R: Send>(states: &mut [S], work: impl Fn(&Self, &mut S) -> R + Sync) -> Vec<R> {
        let Some((own, others)) = states.split_first_mut() else { return Vec::new() };
        let crew = Self { busy: [const { AtomicU64::new(0) }; MARKS], stop: AtomicBool::new(false) };
        let shift = &|state: &mut S| {
            let result = work(&crew, state);
            crew.stop.store(true, Relaxed);
            result
        };
        std::thread::scope(|scope| {
            // Where the system refuses a thread, the rest go on without it.
            let helpers: Vec<_> = others
                .iter_mut()
                .filter_map(|state| {
                    std::thread::Builder::new().spawn_scoped(scope, move || shift(state)).ok()
                })
                .collect();
            let mut results = vec![shift(own)];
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

    pub fn mark(&self, path: u64, busy: bool) {
        self.busy[path as usize % MARKS].store(if busy { path } else { 0 }, Relaxed);
    }
}
