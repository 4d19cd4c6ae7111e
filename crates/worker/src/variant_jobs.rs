//! Questions about a variant's game. Each has a solver of its own, which knows nothing of the standard game.

use turnwise_app::jobs::messages::News;
use turnwise_app::jobs::variants::{FindVerdicts, VariantJob, Verdicts};
use turnwise_app::jobs::{EncodedAnswer, Job};
use turnwise_app::opponent::{MEMORY, choose_turn};
use turnwise_core::solver::Allowance;
use turnwise_core::variants::VariantSolver;

use crate::reporter::Reporter;

/// The hints stop after this, unless they are asked to go on.
const STEPS_FOR_HINTS: u64 = 3 * VariantSolver::STEPS_FOR_A_TURN;
/// Each number gets a share in turn, and the shares grow, so that a hard one does not hold up the easy ones.
const FIRST_SHARE: u64 = 1_000_000;
const GROWTH_OF_SHARES: u64 = 4;

pub async fn run(job: VariantJob, reporter: Reporter<'_>) -> EncodedAnswer {
    match job {
        VariantJob::ChooseTurn(job) => job.answer(&choose_turn(&job).await),
        VariantJob::FindVerdicts(job) => job.answer(&verdicts(&job, reporter).await),
    }
}

async fn verdicts(job: &FindVerdicts, reporter: Reporter<'_>) -> Verdicts {
    let solver = VariantSolver::new(&job.game, MEMORY);
    let mut allowance =
        if job.found_before.is_some() { Allowance::UNLIMITED } else { Allowance::steps(STEPS_FOR_HINTS) };
    let mut found = job.found_before.clone().unwrap_or_default();
    let mut open = solver.moves();
    let mut share = FIRST_SHARE;
    loop {
        open.retain(|&number| found.iter().all(|&(known, _)| known != number));
        if open.is_empty() {
            return found;
        }
        for &number in &open {
            let verdict =
                allowance.lend(share, async |share| solver.verdict_after(number, share).await).await;
            if let Some(verdict) = verdict {
                found.push((number, verdict));
                reporter.0(News::Partial(job.answer(&found)));
            }
            if allowance.is_spent() {
                return found;
            }
        }
        share = share.saturating_mul(GROWTH_OF_SHARES);
    }
}
