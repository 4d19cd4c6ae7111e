//! How much work a question may take.

use crate::sequence::Position;
use crate::task::pause;

/// A few milliseconds of search. A step is about ten nanoseconds.
pub(super) const SLICE: u64 = 500_000;

/// A limit on work, in steps and not in time, so that every device reaches the same answer.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub(super) left: u64,
    since_pause: u64,
}

impl Allowance {
    pub const UNLIMITED: Self = Self::steps(u64::MAX);

    pub const fn steps(left: u64) -> Self {
        Self { left, since_pause: 0 }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Lends at most `steps` to some work, so that one hard question cannot use everything.
    pub async fn lend<T>(&mut self, steps: u64, work: impl AsyncFnOnce(&mut Self) -> T) -> T {
        let kept = self.left.saturating_sub(steps);
        self.left -= kept;
        let result = work(self).await;
        self.left += kept;
        result
    }

    /// The cost of listing a position's needs.
    pub(crate) async fn spend_on_setting_up(&mut self, position: &Position) -> Option<()> {
        let (n, k) = (position.rules.n(), position.rules.k());
        self.spend((n * n * k / 4) as u64).await
    }

    /// Counts work done, and pauses after each slice of it. `None` once nothing is left.
    pub(super) async fn spend(&mut self, steps: u64) -> Option<()> {
        self.left = self.left.saturating_sub(steps);
        self.since_pause += steps;
        if self.since_pause >= SLICE {
            self.since_pause = 0;
            pause().await;
        }
        (self.left > 0).then_some(())
    }
}
