//! The one question that the rest of the program puts to the search: who wins?

use std::cell::RefCell;
use std::rc::Rc;

use super::allowance::Allowance;
use super::block::Block;
use super::book::Book;
use super::found::Found;
use super::hunt::is_worth_hunting;
use super::method::Method;
use super::needs::List;
use super::passes::{BREADTHS, Root, Searcher, Width};
use super::path::{ENDLESS, Path};
use super::symmetry::Symmetry;
use super::verdict::{Horizon, Verdict};
use crate::bits::Bits;
use crate::sequence::{Number, Player, Position, StandardPosition};

/// A table of this many bytes leaves a browser's worker well within 256 MB.
const BROWSER_MEMORY: usize = 96 << 20;
/// Searching a block is only a short cut that may fail, so it gets few steps compared with a long search.
const STEPS_FOR_A_BLOCK: u64 = 20_000_000;
/// Enough to win an empty line of 64 with k = 6, with room to spare.
const STEPS_FOR_A_HUNTED_BLOCK: u64 = 20_000_000_000;

/// Answers questions about positions, and remembers what it learns. Tasks may share one.
///
/// ```
/// use turnwise_core::sequence::Position;
/// use turnwise_core::solver::{Allowance, Horizon, Solver};
/// use turnwise_core::task::Task;
/// use turnwise_core::{Board, Number, Player, Rules};
///
/// let position = Position::opening(Rules::new(13, 4, Board::Line, Player::Creator)?);
/// let solver = Solver::default();
/// let mut allowance = Allowance::steps(1_000_000);
/// let verdict = Task::new(solver.ask(&position, Horizon::WholeGame, &mut allowance)).finish().unwrap();
/// assert_eq!(verdict.winner, Player::Creator);
/// assert_eq!(verdict.best, Number::new(7));
/// # Ok::<(), turnwise_core::RulesError>(())
/// ```
pub struct Solver {
    pub(crate) searcher: Searcher,
    book: RefCell<Rc<Book>>,
}

impl Default for Solver {
    /// A solver for every board, with one thread, and a table that suits a browser.
    fn default() -> Self {
        Self::using(Method::FULL)
    }
}

impl Solver {
    /// A solver for every board. Its table grows, as needed, to at most `memory` bytes.
    pub fn new(memory: usize, threads: usize) -> Self {
        Self { searcher: Searcher::new(Method::FULL, memory, threads), book: RefCell::default() }
    }

    /// A solver with one thread, and a table that suits a browser. It links only the searches of that method.
    pub fn using(method: Method) -> Self {
        Self { searcher: Searcher::new(method, BROWSER_MEMORY, 1), book: RefCell::default() }
    }

    /// A solver with the same method and book, and one thread, that has learnt nothing.
    pub(super) fn afresh(&self, memory: usize) -> Self {
        Self { searcher: Searcher::new(self.searcher.method, memory, 1), book: self.book.clone() }
    }

    /// The same solver, looking in this book before it searches.
    pub fn with_book(self, book: Rc<Book>) -> Self {
        self.set_book(book);
        self
    }

    /// Replaces the book, for every question that is yet to be asked.
    pub fn set_book(&self, book: Rc<Book>) {
        self.book.replace(book);
    }

    /// The book in use, which is empty unless one was given.
    pub fn book(&self) -> Rc<Book> {
        self.book.borrow().clone()
    }

    /// How many threads it may search with.
    pub fn threads(&self) -> usize {
        self.searcher.threads
    }

    /// How many positions it has had to search.
    pub fn positions(&self) -> u64 {
        self.searcher.positions.get()
    }

    /// How many steps were taken by threads other than the caller's.
    pub fn helper_steps(&self) -> u64 {
        self.searcher.helper_steps.get()
    }

    /// The present size of its table.
    pub fn bytes_used(&self) -> usize {
        self.searcher.bytes_used()
    }

    /// Who wins with best play. `None` if the allowance runs out, if the position is a variant's, or if
    /// the method does not suit the board.
    pub async fn ask(
        &self,
        position: &Position,
        horizon: Horizon,
        allowance: &mut Allowance,
    ) -> Option<Verdict> {
        let position = position.as_standard()?;
        if !(self.searcher.method.suits)(position.rules()) {
            return None;
        }
        let horizon = match horizon {
            Horizon::WholeGame => ENDLESS,
            Horizon::Within(claims) => claims.min(ENDLESS.into()) as u8,
        };
        allowance.spend_on_listing(&position, 1).await?;
        // The book and blocks are sound for the winner, but not for the distance.
        if horizon == ENDLESS {
            if let Some(verdict) = self.book().verdict(position) {
                return Some(verdict);
            }
            if let Some(verdict) = self.win_in_a_block(position, allowance).await {
                return Some(verdict);
            }
            if let Some(verdict) = self.win_by_hunting(position, allowance).await {
                return Some(verdict);
            }
        }
        if position.rules().n() <= Bits::<1>::CAPACITY {
            self.search_whole_board::<1>(position, horizon, allowance).await
        } else {
            self.search_whole_board::<4>(position, horizon, allowance).await
        }
    }

    async fn search_whole_board<const W: usize>(
        &self,
        position: StandardPosition<'_>,
        horizon: u8,
        allowance: &mut Allowance,
    ) -> Option<Verdict>
    where
        Searcher: Width<W>,
    {
        let symmetries = Symmetry::of(&position);
        let needs = List::<W>::of(&position);
        let root =
            Root { needs: &needs, to_move: position.to_move(), path: Path::root(horizon, &symmetries) };
        let found = self.searcher.search(root, &BREADTHS, allowance).await?;
        Some(verdict_from(found, &position, 0))
    }

    /// Only Creator's win in a block says anything of the whole board.
    pub(super) async fn win_in_a_block(
        &self,
        position: StandardPosition<'_>,
        allowance: &mut Allowance,
    ) -> Option<Verdict> {
        let block = Block::most_promising(&position)?;
        let root = Root { needs: &block.needs, to_move: position.to_move(), path: Path::root(ENDLESS, &[]) };
        let steps = STEPS_FOR_A_BLOCK.min(allowance.left() / 2);
        let found =
            allowance.lend(steps, async |lent| self.searcher.search(root, &BREADTHS, lent).await).await?;
        (found.winner == Player::Creator).then(|| verdict_from(found, &position, block.offset))
    }

    /// A board too wide for a hunt is hunted in its most promising block.
    pub(super) async fn win_by_hunting(
        &self,
        position: StandardPosition<'_>,
        allowance: &mut Allowance,
    ) -> Option<Verdict> {
        if !is_worth_hunting(position.rules()) {
            return None;
        }
        let n = position.rules().n();
        let block = Block::of_width(&position, n.min(Bits::<1>::CAPACITY))?;
        let is_whole_board = n <= Bits::<1>::CAPACITY;
        let symmetries = if is_whole_board { Symmetry::of(&position) } else { Vec::new() };
        let path = Path { owned: &block.owned, ..Path::root(ENDLESS, &symmetries) };
        let root = Root { needs: &block.needs, to_move: position.to_move(), path };
        let most_steps = if is_whole_board { u64::MAX } else { STEPS_FOR_A_HUNTED_BLOCK };
        let steps = most_steps.min(allowance.left() / 2);
        let found = allowance.lend(steps, async |lent| self.searcher.hunt(root, lent).await).await?;
        Some(verdict_from(found, &position, block.offset))
    }
}

/// `offset` is the index on the board of the search's index 0.
fn verdict_from<const W: usize>(found: Found<W>, position: &Position, offset: usize) -> Verdict {
    debug_assert!(found.certain, "only a certain result is a verdict");
    let number = |index: usize| Number::from_index(index + offset);
    let free = position.free();
    let zone = found.zone.into_iter().map(number).filter(|&number| free.contains(number)).collect();
    let is_winners_turn = found.winner == position.to_move();
    let best = if is_winners_turn { found.best.map(|index| number(index.into())) } else { None };
    debug_assert!(best.is_none_or(|best| free.contains(best)), "the best move is free");
    Verdict { winner: found.winner, zone, best }
}
