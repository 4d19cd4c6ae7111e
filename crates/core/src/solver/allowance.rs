//! How much work a question may take.

use crate::sequence::{Board, Position};
use crate::task::pause;

/// A few milliseconds of search. A step is about ten nanoseconds.
pub(super) const SLICE: u64 = 500_000;
/// The most new work in one slice. It bounds the wait for a time limit, Ctrl-C or a cancellation.
pub(super) const LONGEST_SLICE: u64 = 16 * SLICE;
/// Returning to where a search paused is costly on a large board, so a slice's new work is this many times that cost.
pub(super) const WORK_FOR_A_DESCENT: u64 = 8;

/// A limit on work, in steps and not in time, so that every device reaches the same answer.
///
/// All work that grows with the board is charged here, at a rate that makes a step take about as long on
/// any board. The `step_costs` example measures that.
///
/// ```
/// use turnwise_core::sequence::Position;
/// use turnwise_core::solver::{Allowance, Solver};
/// use turnwise_core::task::Task;
/// use turnwise_core::{Board, Player, Rules};
///
/// let hard = Position::opening(Rules::new(60, 6, Board::Line, Player::Creator)?);
/// let mut allowance = Allowance::steps(100_000);
/// assert_eq!(Task::new(Solver::default().winner(&hard, &mut allowance)).finish(), None);
/// assert!(allowance.is_spent());
/// # Ok::<(), turnwise_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    limit: u64,
    /// Work is charged once it is done, so this may pass the limit a little.
    used: u64,
    since_pause: u64,
}

impl Allowance {
    /// More than any search can use. The caller stops the work by dropping its task.
    pub const UNLIMITED: Self = Self::steps(u64::MAX);

    /// An allowance of `limit` steps, each of about ten nanoseconds.
    pub const fn steps(limit: u64) -> Self {
        Self { limit, used: 0, since_pause: 0 }
    }

    /// The steps charged so far, which may be a little over the limit.
    pub fn used(&self) -> u64 {
        self.used
    }

    pub(crate) fn left(&self) -> u64 {
        self.limit.saturating_sub(self.used)
    }

    /// Whether nothing is left, so that every further answer is "unknown".
    pub fn is_spent(&self) -> bool {
        self.left() == 0
    }

    /// Lends at most `steps` to some work, so that one hard question cannot use everything. Whatever
    /// the work overdraws is charged too.
    pub async fn lend<T>(&mut self, steps: u64, work: impl AsyncFnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.limit = limit.min(self.used.saturating_add(steps));
        let result = work(self).await;
        self.limit = limit;
        result
    }

    /// Charges for going through a board's sequences `times` times. `None` if too few steps are left to start.
    pub(crate) async fn spend_on_listing(&mut self, position: &Position, times: u64) -> Option<()> {
        let steps = times * listing_cost(position);
        if steps >= self.left() {
            self.used += self.left();
            return None;
        }
        self.spend(steps).await
    }

    /// Counts work done, and pauses after each slice of it. `None` once nothing is left.
    pub(crate) async fn spend(&mut self, steps: u64) -> Option<()> {
        self.used += steps;
        self.since_pause += steps;
        if self.since_pause >= SLICE {
            self.since_pause = 0;
            pause().await;
        }
        (!self.is_spent()).then_some(())
    }
}

/// The steps needed to list a board's sequences. A circle has about n²/2 of k numbers, and a line k - 1 times fewer.
pub(super) fn listing_cost(position: &Position) -> u64 {
    let n = position.rules().n() as u64;
    match position.rules().board() {
        Board::Line => n * n * 5 / 4,
        Board::Wrap => n * n * position.rules().k() as u64 / 2,
    }
}
