//! Comparing triangles, reading sequences from them, and testing formulas.

use turnwise_app::in_words::cards::{
    Finding, FormulaReport, Terms, difference_in_words, formula_report, terms, too_large,
};
use turnwise_app::jobs::tools::{FindFirstDifference, ReadSequence, TestFormula};
use turnwise_app::laboratory::read_formula;
use turnwise_app::page::ROWS_OF_A_SEQUENCE;
use turnwise_app::say;
use turnwise_core::cards::{StoredTriangle, first_difference, test_formula};
use turnwise_core::triangle;

pub async fn find_first_difference(
    FindFirstDifference { pinned, rules, ending, rows }: &FindFirstDifference,
) -> Option<Finding> {
    let one = triangle(&pinned.rules, pinned.ending).ok()?;
    let other = triangle(rules, *ending).ok()?;
    let is_itself = pinned.rules == *rules && pinned.ending == *ending;
    let entries = if is_itself { None } else { first_difference(one, other, *rows).await };
    Some(difference_in_words(entries, *rows))
}

pub fn read_sequence(job: &ReadSequence) -> Terms {
    let mut triangle = StoredTriangle::new(job.rules.clone(), job.ending);
    while triangle.rows() < ROWS_OF_A_SEQUENCE {
        triangle.add_row();
    }
    terms(&triangle.sequence(job.sequence))
}

pub async fn try_formula(job: &TestFormula) -> Result<FormulaReport, String> {
    let formula = read_formula(&job.text).map_err(|error| error.to_string())?;
    let triangle = triangle(&job.rules, job.ending).map_err(|_| say!(export_no_such_player))?;
    let trial = test_formula(&formula, triangle, job.rows).await.map_err(too_large)?;
    Ok(formula_report(&formula, trial))
}
