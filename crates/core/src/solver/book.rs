//! The opening book: the few positions of k = 5 that take too long to solve at the board.
//!
//! Each line is a winner and a line of numbers, with the *loser* to move: `c` is Creator's, `b` is
//! Breaker's and `.` is free. By Strategy I, Creator's wins carry over to any block of a larger board,
//! and Breaker's to any smaller line.

use std::fmt;

use super::{Allowance, Horizon, Solver, Verdict};
use crate::sequence::{Board, ByPlayer, Number, NumberSet, PLAYERS, Player, Position, Rules, Setup};
use crate::task::Task;

pub const BOOK_K: usize = 5;
/// The page loads this file only when it needs it.
pub const BOOK_TEXT: &str = include_str!("../../data/book.txt");
/// The lines on either side of each threshold. Every other line follows from one of them.
const ROOTS: [(usize, Player); 4] =
    [(27, Player::Creator), (28, Player::Creator), (31, Player::Breaker), (32, Player::Breaker)];
/// A position that a fresh solver settles in this many steps needs no entry.
const CHEAP: u64 = 15_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Fact {
    winner: Player,
    n: usize,
    owned: ByPlayer<NumberSet>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book(Vec<Fact>);

impl Book {
    pub fn parse(text: &str) -> Option<Self> {
        let fact = |line: &str| {
            let (winner, numbers) = line.split_once(' ')?;
            let owned =
                |letter| numbers.match_indices(letter).map(|(index, _)| Number::from_index(index)).collect();
            let is_line = (BOOK_K..=64).contains(&numbers.len())
                && numbers.chars().all(|letter| "cb.".contains(letter));
            let winner =
                PLAYERS.into_iter().find(|player| player.file_name() == winner).filter(|_| is_line)?;
            Some(Fact {
                winner,
                n: numbers.len(),
                owned: ByPlayer { creator: owned('c'), breaker: owned('b') },
            })
        };
        text.lines().map(fact).collect::<Option<_>>().map(Self)
    }

    /// Each position that it states, with its winner.
    pub fn entries(&self) -> impl Iterator<Item = (Position, Player)> {
        self.0.iter().filter_map(|fact| {
            let to_move = fact.winner.opponent();
            let rules = Rules::new(fact.n, BOOK_K, Board::Line, to_move).ok()?;
            let position = Position::try_from(Setup { rules, owned: fact.owned, to_move }).ok()?;
            Some((position, fact.winner))
        })
    }

    /// A winner who is to move with no `best` can afford any move.
    pub fn verdict(&self, position: &Position) -> Option<Verdict> {
        let facts = self.0.iter().filter(|_| position.rules().k() == BOOK_K);
        let found = facts.filter_map(|fact| Some((fact.winner, fact.settles(position)?)));
        let (winner, best) = found.min_by_key(|&(_, best)| best.is_some())?;
        Some(Verdict { winner, best, zone: position.free() })
    }

    /// Works the book out afresh, the same every time. `on_entry` hears how many entries it has.
    pub fn generate(on_entry: &dyn Fn(usize)) -> Self {
        let (mut book, solver) = (Self::default(), Solver::new(2 << 30, 1));
        for rules in ROOTS.iter().filter_map(|&(n, first)| Rules::new(n, BOOK_K, Board::Line, first).ok()) {
            book.cover(&solver, Position::opening(rules), on_entry);
        }
        book
    }

    /// Adds the winner's next move, and goes on wherever a reply leaves a hard position.
    fn cover(&mut self, solver: &Solver, mut position: Position, on_entry: &dyn Fn(usize)) {
        let solve = |solver: &Solver, position: &Position, steps| {
            Task::new(solver.ask(position, Horizon::WholeGame, &mut Allowance::steps(steps))).finish()
        };
        let Some(Verdict { winner, best, .. }) = solve(solver, &position, u64::MAX) else { return };
        position = best.map_or(position, |number| position.after(number));
        let owned = ByPlayer::from_fn(|player| position.owned_by(player));
        self.0.push(Fact { winner, n: position.rules().n(), owned });
        on_entry(self.0.len());
        for next in position.free().iter().map(|reply| position.after(reply)) {
            if self.verdict(&next).is_none() && solve(&Solver::default(), &next, CHEAP).is_none() {
                self.cover(solver, next, on_entry);
            }
        }
    }
}

impl Fact {
    /// Whether the winner stands at least as well in `position`, or would after the move given.
    fn settles(&self, position: &Position) -> Option<Option<Number>> {
        let n = position.rules().n();
        // Where the fact's line begins on the board.
        let offsets = match self.winner {
            Player::Creator if n >= self.n => 0..=(n - self.n) as isize,
            Player::Breaker if n <= self.n && position.rules().board() == Board::Line => {
                n as isize - self.n as isize..=0
            }
            _ => return None,
        };
        let placings = offsets.flat_map(|offset| [(offset, 1), (offset + self.n as isize - 1, -1)]);
        let fit = |(origin, direction): (isize, isize)| {
            let mut lacking = None;
            for index in 0..self.n {
                let place =
                    usize::try_from(origin + direction * index as isize).ok().filter(|&place| place < n);
                // What lies off a smaller board is as good as Breaker's.
                let owner =
                    place.map_or(Some(Player::Breaker), |place| position.owner(Number::from_index(place)));
                match (self.owner(index), owner) {
                    (wanted, owner) if wanted == owner || owner == Some(self.winner) => {}
                    (Some(wanted), None) if wanted != self.winner => {}
                    (_, None) if lacking.is_none() && position.to_move() == self.winner => lacking = place,
                    _ => return None,
                }
            }
            Some(lacking.map(Number::from_index))
        };
        placings.filter_map(fit).min_by_key(|best| best.map(|number| (2 * number.get()).abs_diff(n + 1)))
    }

    fn owner(&self, index: usize) -> Option<Player> {
        PLAYERS.into_iter().find(|&player| self.owned[player].contains(Number::from_index(index)))
    }
}

impl fmt::Display for Book {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|fact| {
            let letter = |index| fact.owner(index).map_or(".", |owner| &owner.file_name()[..1]);
            writeln!(formatter, "{} {}", fact.winner.file_name(), (0..fact.n).map(letter).collect::<String>())
        })
    }
}
