//! Comparing triangles, reading sequences from them, and testing formulas.

use turnwise_app::in_words::cards::{
    Finding, FormulaReport, Terms, difference_in_words, formula_report, terms, too_large,
};
use turnwise_app::jobs::tools::{FindFirstDifference, ReadSequence, TestFormula};
use turnwise_app::laboratory::read_formula;
use turnwise_app::page::{Pinned, ROWS_OF_A_SEQUENCE};
use turnwise_core::cards::{MOST_ROWS_TESTED, StoredTriangle, Tops, first_difference, test_formula};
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
    let rows = ROWS_OF_A_SEQUENCE;
    let own = StoredTriangle::with_rows(job.rules.clone(), job.ending, rows);
    let minus = subtracted(job.minus.clone(), rows);
    terms(&Tops { own: &own, minus: minus.as_ref(), rows }.sequence(job.sequence))
}

pub async fn try_formula(job: &TestFormula) -> Result<FormulaReport, String> {
    let formula = read_formula(&job.text).map_err(|error| error.to_string())?;
    let rows = job.rows.min(MOST_ROWS_TESTED);
    let own = StoredTriangle::with_rows(job.rules.clone(), job.ending, rows);
    let minus = subtracted(job.minus.clone(), rows);
    let trial =
        test_formula(&formula, Tops { own: &own, minus: minus.as_ref(), rows }).await.map_err(too_large)?;
    Ok(formula_report(&formula, trial))
}

fn subtracted(minus: Option<Pinned>, rows: usize) -> Option<StoredTriangle> {
    minus.map(|Pinned { rules, ending }| StoredTriangle::with_rows(rules, ending, rows))
}
