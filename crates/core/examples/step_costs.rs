//! How long a step and the longest slice take, on boards of every shape. Budgets in steps rely on the first
//! being much the same everywhere, and time limits on the second being short.
//!
//!     cargo run --release -p turnwise-core --example step_costs

use std::time::{Duration, Instant};

use turnwise_core::sequence::Position;
use turnwise_core::solver::{Allowance, Solver};
use turnwise_core::task::Task;
use turnwise_core::{Board, Player, Rules};

const STEPS: u64 = 40_000_000;

fn main() {
    for board in [Board::Line, Board::Wrap] {
        for (n, k) in [
            (31, 5),
            (50, 6),
            (58, 6),
            (64, 7),
            (64, 8),
            (100, 7),
            (256, 6),
            (256, 8),
            (200, 9),
            (251, 12),
            (256, 14),
        ] {
            let rules = Rules::new(n, k, board, Player::Breaker).unwrap();
            let solver = Solver::default();
            let mut allowance = Allowance::steps(STEPS);
            let started = Instant::now();
            let mut slice_started = started;
            let mut longest = Duration::ZERO;
            Task::new(solver.winner(&Position::opening(rules), &mut allowance)).run_while(|| {
                longest = longest.max(slice_started.elapsed());
                slice_started = Instant::now();
                true
            });
            let nanoseconds = started.elapsed().as_nanos() as f64 / allowance.used() as f64;
            println!("{rules}: {nanoseconds:.1} ns a step, longest slice {} ms", longest.as_millis());
        }
    }
}
