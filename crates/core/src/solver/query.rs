//! The questions that the rest of the program may put to the search.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::Book;
use super::allowance::{Allowance, SLICE};
use super::block::best_block;
use super::crew::Crew;
use super::method::{Method, RunSlice};
use super::needs::List;
use super::search::{ENDLESS, FULL_BREADTH, Found, LONGEST_SLICE, Path, Search, Slice, Trail};
use super::symmetry::Symmetry;
use super::table::Table;
use crate::sequence::{Number, NumberSet, Player, Position};

/// A table of this many bytes leaves a browser's worker well within 256 MB.
const BROWSER_MEMORY: usize = 96 << 20;
/// A block is only a short cut, so it gets little of a long search.
const STEPS_FOR_A_BLOCK: u64 = 20_000_000;
/// The passes of a search: how many moves Creator tries at each node.
pub(super) const BREADTHS: [u8; 7] = [1, 2, 3, 4, 6, 9, FULL_BREADTH];

/// How long Creator has to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    WholeGame,
    /// Creator may claim this many more numbers; otherwise the verdict goes to Breaker.
    Within(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Player,
    /// The winner still wins if the loser is given every free number outside this set.
    pub zone: NumberSet,
    /// A winning move, where the winner is to move and the search needed one.
    pub best: Option<Number>,
}

/// Answers questions about positions, and remembers what it learns. Tasks may share one.
pub struct Solver {
    narrow: RefCell<Table<1>>,
    wide: RefCell<Table<4>>,
    book: RefCell<Rc<Book>>,
    method: Method,
    memory: usize,
    threads: usize,
    positions: Cell<u64>,
}

impl Default for Solver {
    /// For every board, with one thread, and a table that suits a browser.
    fn default() -> Self {
        Self::using(Method::FULL)
    }
}

/// The parts of a solver that serve sets of `W` words.
pub(super) trait Width<const W: usize> {
    fn table(&self) -> &RefCell<Table<W>>;
    /// `None` if the solver's method has no search of this width.
    fn runner(&self) -> Option<RunSlice<W>>;
}

impl Width<1> for Solver {
    fn table(&self) -> &RefCell<Table<1>> {
        &self.narrow
    }

    fn runner(&self) -> Option<RunSlice<1>> {
        Some(self.method.one_word)
    }
}

impl Width<4> for Solver {
    fn table(&self) -> &RefCell<Table<4>> {
        &self.wide
    }

    fn runner(&self) -> Option<RunSlice<4>> {
        self.method.four_words
    }
}

impl Solver {
    /// A solver for every board. Its table grows, as needed, to at most `memory` bytes.
    pub fn new(memory: usize, threads: usize) -> Self {
        Self { memory, threads, ..Self::default() }
    }

    /// A solver with one thread, and a table that suits a browser. It links only the searches of that method.
    pub fn using(method: Method) -> Self {
        Self {
            narrow: RefCell::default(),
            wide: RefCell::default(),
            book: RefCell::default(),
            method,
            memory: BROWSER_MEMORY,
            threads: 1,
            positions: Cell::new(0),
        }
    }

    /// Limits the table to so many bytes.
    pub(super) fn with_memory(self, memory: usize) -> Self {
        Self { memory, ..self }
    }

    /// The searches that it can call on.
    pub fn method(&self) -> Method {
        self.method
    }

    pub fn with_book(self, book: Rc<Book>) -> Self {
        self.set_book(book);
        self
    }

    pub fn set_book(&self, book: Rc<Book>) {
        self.book.replace(book);
    }

    pub fn book(&self) -> Rc<Book> {
        self.book.borrow().clone()
    }

    /// How many positions it has had to search.
    pub fn positions(&self) -> u64 {
        self.positions.get()
    }

    pub fn bytes_used(&self) -> usize {
        self.narrow.borrow().bytes() + self.wide.borrow().bytes()
    }

    /// Who wins with best play, or `None` if the allowance runs out.
    pub async fn ask(
        &self,
        position: &Position,
        horizon: Horizon,
        allowance: &mut Allowance,
    ) -> Option<Verdict> {
        if !(self.method.suits)(position.rules()) {
            return None;
        }
        let horizon = match horizon {
            Horizon::WholeGame => ENDLESS,
            Horizon::Within(claims) => claims.min(ENDLESS.into()) as u8,
        };
        allowance.spend_on_listing(position, 1).await?;
        if let Some(verdict) = (horizon == ENDLESS).then(|| self.book.borrow().verdict(position)).flatten() {
            return Some(verdict);
        }
        if horizon == ENDLESS
            && let Some(verdict) = self.win_in_a_block(position, allowance).await
        {
            return Some(verdict);
        }
        let symmetries = Symmetry::of(position);
        let (to_move, path) = (position.to_move(), Path::root(horizon, &symmetries));
        let (winner, best, zone) = if position.rules().n() <= 64 {
            let found = self.search::<1>(&List::of(position), to_move, path, &BREADTHS, allowance).await?;
            (found.winner, found.best, found.zone.resize())
        } else {
            let found = self.search::<4>(&List::of(position), to_move, path, &BREADTHS, allowance).await?;
            (found.winner, found.best, found.zone)
        };
        let best = best.filter(|_| winner == to_move).map(|index| Number::from_index(index.into()));
        Some(Verdict { winner, best, zone: NumberSet(zone & position.free().0) })
    }

    async fn win_in_a_block(&self, position: &Position, allowance: &mut Allowance) -> Option<Verdict> {
        let (offset, needs) = best_block(position)?;
        let search = async |lent: &mut Allowance| {
            self.search::<1>(&needs, position.to_move(), Path::root(ENDLESS, &[]), &BREADTHS, lent).await
        };
        let found = allowance
            .lend(STEPS_FOR_A_BLOCK.min(allowance.left() / 2), search)
            .await
            .filter(|found| found.winner == Player::Creator)?;
        let number = |index: usize| Number::from_index(index + offset);
        let best =
            found.best.filter(|_| position.to_move() == Player::Creator).map(|index| number(index.into()));
        Some(Verdict { winner: Player::Creator, best, zone: found.zone.into_iter().map(number).collect() })
    }

    /// Makes a pass at each breadth until one is certain. It overdraws the allowance by a few nodes at most.
    pub(super) async fn search<const W: usize>(
        &self,
        needs: &List<W>,
        to_move: Player,
        path: Path<'_>,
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
                // Threads are worth starting only for a search that has proved long.
                let is_shared = self.threads > 1 && slices >= 2;
                if is_shared {
                    trails.resize_with(self.threads, Trail::default);
                }
                let slice = Slice {
                    breadth,
                    steps: if is_shared { LONGEST_SLICE.min(SLICE * slices) } else { SLICE },
                    most_steps: allowance.left(),
                };
                let (found, steps) = self.run_slice(run, needs, to_move, path, slice, &mut trails);
                let may_go_on = allowance.spend(steps).await;
                if found.is_some_and(|found| found.certain) {
                    return found;
                }
                may_go_on?;
                if found.is_some() {
                    break;
                }
                slices += 1;
            }
        }
        None
    }

    /// Runs a thread along each trail. Gives the result if the pass has ended, and the steps taken.
    fn run_slice<const W: usize>(
        &self,
        run: RunSlice<W>,
        needs: &List<W>,
        to_move: Player,
        path: Path,
        slice: Slice,
        trails: &mut [Trail<W>],
    ) -> (Option<Found<W>>, u64)
    where
        Self: Width<W>,
    {
        let other_table = self.bytes_used() - self.table().borrow().bytes();
        let room = self.memory.saturating_sub(other_table);
        let table = &mut *self.table().borrow_mut();
        table.make_room(0, room);
        let shared = &*table;
        let work = |crew: Option<&Crew>, trail: &mut Trail<W>| {
            let mut search = Search::new(shared, crew, trail, slice);
            (run(&mut search, needs, to_move, path).ok(), search.steps, search.stored)
        };
        let total =
            |a: (Option<Found<W>>, u64, usize), b: (_, u64, usize)| (a.0.or(b.0), a.1 + b.1, a.2 + b.2);
        let (found, steps, stored) = if trails.len() > 1 && cfg!(not(target_family = "wasm")) {
            Crew::run(trails, |crew, trail| work(Some(crew), trail)).into_iter().fold((None, 0, 0), total)
        } else {
            work(None, &mut trails[0])
        };
        table.make_room(stored, room);
        self.positions.set(self.positions.get() + stored as u64);
        (found, steps)
    }
}
