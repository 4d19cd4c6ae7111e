//! Row sums and diagonal sums, with Game 1's rule checked for each.

use num_bigint::BigUint;
use turnwise_core::cards::{DiagonalSum, StoredTriangle};

use crate::catalogue::{LONGEST_NUMBER, join, sentences, shortened};
use crate::link::Link;
use crate::page::{Page, TriangleSetup};
use crate::say;

/// The most rows in the table, and the most terms shown of the highlighted diagonal. It is about a screenful.
const MOST_LISTED: usize = 20;

/// Reports the sums in Markdown. `triangle` must already hold all the rows of `setup`.
pub fn sums(triangle: &StoredTriangle, setup: &TriangleSetup) -> String {
    let diagonals = triangle.diagonal_sums(setup.rows);
    let lit = match diagonals.iter().find(|diagonal| Some(diagonal.n) == setup.diagonal) {
        Some(diagonal) => say!(sums_lit, sum = added_up(triangle, diagonal)),
        None => say!(sums_pick),
    };
    join([sentences([say!(sums_rule), verdict(&diagonals)]), lit, table(triangle, setup, &diagonals)], "\n\n")
}

fn verdict(diagonals: &[DiagonalSum]) -> String {
    let terms = diagonals.iter().filter(|diagonal| diagonal.prediction.is_some()).count();
    let failures = diagonals.iter().filter(|diagonal| diagonal.breaks_rule()).count();
    if failures == 0 { say!(sums_hold, terms) } else { say!(sums_fail, failures, terms) }
}

/// "B(7) = 4 + 9 + 7 + 1 = 21".
fn added_up(triangle: &StoredTriangle, DiagonalSum { n, sum, .. }: &DiagonalSum) -> String {
    let terms = join(triangle.diagonal(*n).take(MOST_LISTED).map(short), " + ");
    let more = if triangle.diagonal(*n).count() > MOST_LISTED { " + …" } else { "" };
    let sign = sign_before(sum);
    format!("B({n}) {sign} {terms}{more} {sign} {}", short(sum))
}

/// A table of the rows near the highlighted diagonal. Each row has a link that highlights its own diagonal.
fn table(triangle: &StoredTriangle, setup: &TriangleSetup, diagonals: &[DiagonalSum]) -> String {
    let last = (setup.diagonal.unwrap_or(0) + MOST_LISTED / 2).max(MOST_LISTED).min(setup.rows);
    let mut rows =
        vec![format!("| n | {} | {} | {} |", say!(sums_row), say!(sums_diagonal), say!(sums_by_rule))];
    for diagonal in &diagonals[last.saturating_sub(MOST_LISTED)..last] {
        let n = diagonal.n;
        let row_sum = short(&triangle.row_sum(n));
        let equation = format!("B({n}) {} {}", sign_before(&diagonal.sum), short(&diagonal.sum));
        let link = Link::from(Page::Triangle(TriangleSetup { diagonal: Some(n), ..setup.clone() }));
        rows.push(format!("| {n} | {row_sum} | [{equation}]({link}) | {} |", by_the_rule(diagonal)));
    }
    join(rows, "\n")
}

/// "✓ 12 + 8 + 1 = 21".
fn by_the_rule(diagonal: &DiagonalSum) -> String {
    let Some(prediction) = &diagonal.prediction else { return say!(sums_first_term) };
    let mark = if diagonal.breaks_rule() { '✕' } else { '✓' };
    let terms = join(prediction.earlier.iter().map(short), " + ");
    let extra = if prediction.adds_one { " + 1" } else { "" };
    let value = prediction.value();
    format!("{mark} {terms}{extra} {} {}", sign_before(&value), short(&value))
}

fn short(value: &BigUint) -> String {
    shortened(&value.to_string())
}

fn sign_before(value: &BigUint) -> char {
    let is_rounded = value.to_string().len() > LONGEST_NUMBER;
    if is_rounded { '≈' } else { '=' }
}
