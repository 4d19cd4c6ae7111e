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
    /// Runs `work` on so many threads until one of them returns.
    pub fn run<R: Send>(threads: usize, work: impl Fn(&Self) -> R + Sync) -> Vec<R> {
        let crew = Self { busy: [const { AtomicU64::new(0) }; MARKS], stop: AtomicBool::new(false) };
        let shift = || {
            let result = work(&crew);
            crew.stop.store(true, Relaxed);
            result
        };
        std::thread::scope(|scope| {
            // Where the system refuses a thread, the rest go on without it.
            let start = |_| std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, shift).ok();
            let helpers: Vec<_> = (1..threads).filter_map(start).collect();
            [shift()].into_iter().chain(helpers.into_iter().filter_map(|helper| helper.join().ok())).collect()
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
