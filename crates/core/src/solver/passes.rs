//! Drives the search: pass after pass, each in slices, on one thread or several.

use std::cell::{Cell, RefCell};

use super::allowance::{Allowance, LONGEST_SLICE, SLICE};
use super::found::{FULL_BREADTH, Found};
use super::hunt::HuntSlice;
use super::method::{Method, RunSlice};
use super::needs::List;
use super::path::Path;
use super::search::Search;
use super::shared_search::SharedSearch;
use super::trail::{Slice, SliceProgress, Trail};
use super::transpositions::{PositionKey, TranspositionTable};
use crate::sequence::Player;

/// The passes of a search: how many moves Creator tries at each node.
pub const BREADTHS: [u8; 7] = [1, 2, 3, 4, 6, 9, FULL_BREADTH];
/// Threads are worth starting only for a search that has proved long.
const SLICES_ALONE: u64 = 2;

/// The position at which a search starts.
#[derive(Clone, Copy)]
pub struct Root<'a, const W: usize> {
    pub needs: &'a List<W>,
    pub to_move: Player,
    pub path: Path<'a>,
}

/// The settings, tables and counters that last from one search to the next.
pub struct Searcher {
    pub method: Method,
    /// The most bytes that the two tables may take together.
    pub memory: usize,
    pub threads: usize,
    one_word: RefCell<TranspositionTable<1>>,
    four_words: RefCell<TranspositionTable<4>>,
    pub positions: Cell<u64>,
    pub helper_steps: Cell<u64>,
}

/// The parts of a searcher that serve sets of `W` words.
pub trait Width<const W: usize> {
    fn table(&self) -> &RefCell<TranspositionTable<W>>;
    /// `None` if the method has no search of this width.
    fn runner(&self) -> Option<RunSlice<W>>;
    /// `None` if the method has no hunt of this width.
    fn hunter(&self) -> Option<HuntSlice<W>>;
}

impl Width<1> for Searcher {
    fn table(&self) -> &RefCell<TranspositionTable<1>> {
        &self.one_word
    }

    fn runner(&self) -> Option<RunSlice<1>> {
        Some(self.method.one_word)
    }

    fn hunter(&self) -> Option<HuntSlice<1>> {
        self.method.hunt
    }
}

impl Width<4> for Searcher {
    fn table(&self) -> &RefCell<TranspositionTable<4>> {
        &self.four_words
    }

    fn runner(&self) -> Option<RunSlice<4>> {
        self.method.four_words
    }

    fn hunter(&self) -> Option<HuntSlice<4>> {
        None
    }
}

impl Searcher {
    pub fn new(method: Method, memory: usize, threads: usize) -> Self {
        Self {
            method,
            memory,
            threads,
            one_word: RefCell::default(),
            four_words: RefCell::default(),
            positions: Cell::new(0),
            helper_steps: Cell::new(0),
        }
    }

    pub fn bytes_used(&self) -> usize {
        self.one_word.borrow().bytes() + self.four_words.borrow().bytes()
    }

    /// Makes a pass at each breadth until one is certain. `None` if none is, or if the allowance runs out, which
    /// it overdraws by a few nodes at most.
    pub async fn search<const W: usize>(
        &self,
        root: Root<'_, W>,
        breadths: &[u8],
        allowance: &mut Allowance,
    ) -> Option<Found<W>>
    where
        Self: Width<W>,
    {
        let run = self.runner()?;
        let mut slices = 0;
        for &breadth in breadths {
            let mut trails = vec![Trail::default()];
            loop {
                let mut slice = Slice { breadth, steps: SLICE, most_steps: allowance.left() };
                if self.threads > 1 && slices >= SLICES_ALONE {
                    trails.resize_with(self.threads, Trail::default);
                    // Each slice starts the threads afresh, so slices grow.
                    slice.steps = LONGEST_SLICE.min(SLICE * slices);
                }
                let SliceProgress { found, steps, .. } = self.run_slice(run, root, slice, &mut trails);
                let may_go_on = allowance.spend(steps).await;
                if found.is_some_and(|found| found.certain) {
                    return found;
                }
                may_go_on?;
                let has_pass_ended = found.is_some();
                if has_pass_ended {
                    break;
                }
                slices += 1;
            }
        }
        None
    }

    /// Runs one slice of the search, with a thread for each trail.
    fn run_slice<const W: usize>(
        &self,
        run: RunSlice<W>,
        root: Root<W>,
        slice: Slice,
        trails: &mut [Trail<W>],
    ) -> SliceProgress<W>
    where
        Self: Width<W>,
    {
        self.with_table(|table| {
            let work = |shared_search: Option<&SharedSearch>, trail: &mut Trail<W>| {
                let mut search = Search::new(table, shared_search, trail, slice);
                let found = run(&mut search, root.needs, root.to_move, root.path).ok();
                SliceProgress { found, steps: search.steps, stored: search.stored }
            };
            let has_helpers = trails.len() > 1 && cfg!(not(target_family = "wasm"));
            if has_helpers {
                self.add_up(SharedSearch::run(trails, |shared_search, trail| {
                    work(Some(shared_search), trail)
                }))
            } else {
                work(None, &mut trails[0])
            }
        })
    }

    /// Lends the table to a slice. It grows only between slices, when no thread is reading it.
    pub fn with_table<const W: usize>(
        &self,
        slice: impl FnOnce(&TranspositionTable<W>) -> SliceProgress<W>,
    ) -> SliceProgress<W>
    where
        Self: Width<W>,
    {
        let other_tables_bytes = self.bytes_used() - self.table().borrow().bytes();
        let room = self.memory.saturating_sub(other_tables_bytes);
        let mut table = self.table().borrow_mut();
        table.make_room(0, room);
        let progress = slice(&table);
        table.make_room(progress.stored, room);
        self.positions.set(self.positions.get() + progress.stored as u64);
        progress
    }

    /// Looks in the table from outside a slice.
    pub fn recall<const W: usize>(&self, key: PositionKey, breadth: u8) -> Option<Found<W>>
    where
        Self: Width<W>,
    {
        self.with_table(|table| SliceProgress { found: table.get(key, breadth), steps: 0, stored: 0 }).found
    }

    /// Adds to the table from outside a slice.
    pub fn remember<const W: usize>(&self, key: PositionKey, found: Found<W>, breadth: u8, steps: u64)
    where
        Self: Width<W>,
    {
        self.with_table(|table| {
            table.put(key, found, breadth, steps);
            SliceProgress { found: None, steps: 0, stored: 1 }
        });
    }

    /// Adds up the progress of all threads. The first entry must be that of the caller's own thread.
    pub fn add_up<const W: usize>(&self, threads: Vec<SliceProgress<W>>) -> SliceProgress<W> {
        let helper_steps: u64 = threads.iter().skip(1).map(|helper| helper.steps).sum();
        self.helper_steps.set(self.helper_steps.get() + helper_steps);
        SliceProgress {
            found: threads.iter().find_map(|thread| thread.found),
            steps: threads.iter().map(|thread| thread.steps).sum(),
            stored: threads.iter().map(|thread| thread.stored).sum(),
        }
    }
}
