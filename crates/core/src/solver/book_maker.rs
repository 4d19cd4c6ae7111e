//! Works out the opening book.

use super::allowance::Allowance;
use super::book::{BOOK_K, Book};
use super::query::Solver;
use super::verdict::{Horizon, Verdict};
use crate::sequence::{Board, Player, Position, Rules};
use crate::task::Task;

/// The lines on either side of each threshold, as n and who starts. Every other line follows from one of them.
const ROOTS: [(usize, Player); 4] =
    [(27, Player::Creator), (28, Player::Creator), (31, Player::Breaker), (32, Player::Breaker)];
/// A position that a fresh solver settles in this many steps needs no entry.
const CHEAP: u64 = 15_000_000;
/// Ample for the hardest root.
const MEMORY: usize = 2 << 30;

impl Book {
    /// Works the book out afresh, the same every time. `on_entry` hears how many entries it has.
    pub fn generate(on_entry: &dyn Fn(usize)) -> Self {
        let mut book = Self::default();
        let solver = Solver::new(MEMORY, 1);
        for rules in ROOTS.iter().filter_map(|&(n, first)| Rules::new(n, BOOK_K, Board::Line, first).ok()) {
            book.cover(&solver, Position::opening(rules), on_entry);
        }
        book
    }

    /// Adds the winner's next move, and goes on wherever a reply leaves a hard position.
    fn cover(&mut self, solver: &Solver, position: Position, on_entry: &dyn Fn(usize)) {
        let Some(verdict) = solve(solver, &position, Allowance::UNLIMITED) else { return };
        let entry = verdict.best.map_or(position, |number| position.after(number));
        on_entry(self.add(&entry, verdict.winner));
        for next in entry.free().iter().map(|reply| entry.after(reply)) {
            if next.as_standard().and_then(|next| self.verdict(next)).is_none() && !is_cheap(&next) {
                self.cover(solver, next, on_entry);
            }
        }
    }
}

fn is_cheap(position: &Position) -> bool {
    solve(&Solver::default(), position, Allowance::steps(CHEAP)).is_some()
}

fn solve(solver: &Solver, position: &Position, mut allowance: Allowance) -> Option<Verdict> {
    Task::new(solver.ask(position, Horizon::WholeGame, &mut allowance)).finish()
}
