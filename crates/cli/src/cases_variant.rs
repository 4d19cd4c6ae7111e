//! The search of `turnwise cases`, under a variant's rules.

use turnwise_core::Rules;
use turnwise_core::cases::CaseRange;
use turnwise_core::solver::Allowance;
use turnwise_core::variants::{VariantGame, VariantRecord, VariantSolver, Verdict};

use crate::effort::{Effort, was_interrupted};
use crate::failure::{Failure, tell, warn};
use crate::results::Results;
use crate::tables::OneVariant;

/// Solves and saves each open case, unless Ctrl-C comes first.
pub fn solve_variant(
    range: &CaseRange,
    effort: &Effort,
    results: &mut Results<OneVariant>,
) -> Result<(), Failure> {
    effort.warn_of_threads();
    for rules in range.cases() {
        if !results.table.is_open(rules) {
            continue;
        }
        if was_interrupted() {
            warn("Stopped by Ctrl-C, before every case was done.");
            break;
        }
        results.ensure_writable()?;
        solve_one(rules, effort, results)?;
    }
    Ok(())
}

fn solve_one(rules: Rules, effort: &Effort, results: &mut Results<OneVariant>) -> Result<(), Failure> {
    let variant = results.table.variant;
    let solver = VariantSolver::new(&VariantGame::new(variant, rules), effort.memory);
    let mut allowance = Allowance::UNLIMITED;
    let verdict = effort.run(&solver, solver.verdict(&mut allowance)).flatten();
    if let Some(verdict) = verdict {
        results.save(VariantRecord { variant, rules, verdict })?;
    }
    match verdict {
        Some(Verdict::Wins(winner)) => tell(format!("{rules}: {winner} wins")),
        Some(Verdict::Tie) => tell(format!("{rules}: a tie")),
        None => tell(format!("{rules}: open")),
    }
    Ok(())
}
