//! The least winning n for each k, as a table and a plot.

use turnwise_core::cases::{CaseRange, CaseTable, GameKind, beck_bound, erdos_selfridge_bound};
use turnwise_core::{Board, Player};

use super::cases::grid_title;
use crate::report::{Plot, Report, Series, along_axis};
use crate::say;
use crate::words::grouped;

/// The four kinds of game take the first colours, and the bounds share this one.
const COLOUR_OF_BOUNDS: usize = 5;
/// A longer label than 10,000 would not fit beside the axis.
const LARGEST_POWER_IN_FULL: u32 = 4;

pub fn report(table: &CaseTable, range: &CaseRange) -> Report {
    let lines: String = rows(table, range).iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    Report { text: format!("{lines}\n{}", notes(range)), plot: Some(plot(table, range)) }
}

/// A head, and then a row for each k, with the ratio to the row above.
pub fn rows(table: &CaseTable, range: &CaseRange) -> Vec<Vec<String>> {
    let mut head = vec!["k".to_owned()];
    head.extend(range.kinds().map(grid_title));
    let mut rows = vec![head];
    for k in range.k.clone() {
        let mut row = vec![k.to_string()];
        row.extend(range.kinds().map(|kind| cell(table, range, kind, k)));
        rows.push(row);
    }
    rows
}

/// To two places, with a half rounded up.
pub(super) fn ratio(n: usize, before: usize) -> String {
    let hundredths = (100 * n + before / 2) / before;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

fn cell(table: &CaseTable, range: &CaseRange, kind: GameKind, k: usize) -> String {
    let threshold = table.threshold(k, kind);
    let Some(n) = threshold.exact() else {
        return match threshold.at_most {
            Some(most) => say!(least_between, least = threshold.at_least, most),
            None => say!(least_or_more, least = threshold.at_least),
        };
    };
    let has_row_above = k > *range.k.start();
    if has_row_above && let Some(before) = table.threshold(k - 1, kind).exact() {
        say!(least_with_ratio, n, ratio = ratio(n, before))
    } else {
        n.to_string()
    }
}

fn notes(range: &CaseRange) -> String {
    let bounds_for = |k| {
        let count = erdos_selfridge_bound(k)?;
        Some(say!(least_bounds, count, beck = beck_bound(k), k))
    };
    let each = range.k.clone().filter_map(bounds_for);
    let bounds = each.reduce(|others, last| say!(least_bounds_list, others, last)).unwrap_or_default();
    say!(least_notes, bounds)
}

/// k goes across, and n goes up on a scale of powers of ten.
fn plot(table: &CaseTable, range: &CaseRange) -> Plot {
    let least_k = *range.k.start();
    let most_k = *range.k.end();
    let top_power = beck_bound(most_k).ilog10() + 1;
    let across = |k: usize| along_axis((k - least_k) as f64 / (most_k - least_k).max(1) as f64);
    let up = |n: usize| along_axis((n as f64).log10() / f64::from(top_power));
    let points = |n_for: &dyn Fn(usize) -> Option<usize>| {
        range.k.clone().filter_map(|k| Some([across(k), up(n_for(k)?)])).collect()
    };
    let bound = |name, points| Series { name, colour: COLOUR_OF_BOUNDS, is_dashed: true, points };

    let mut series = vec![
        bound(say!(least_plot_count), points(&erdos_selfridge_bound)),
        bound(say!(least_plot_beck), points(&|k| Some(beck_bound(k)))),
    ];
    for (colour, kind) in range.kinds().enumerate() {
        let points = points(&|k| table.threshold(k, kind).exact());
        series.push(Series { name: series_name(kind), colour, is_dashed: false, points });
    }
    series.retain(|series| !series.points.is_empty());
    Plot {
        title: say!(least_plot),
        across: range.k.clone().map(|k| (across(k), k.to_string())).collect(),
        up: (0..=top_power).map(|power| (up(10usize.pow(power)), power_of_ten(power))).collect(),
        series,
    }
}

fn series_name(kind: GameKind) -> String {
    let first = match kind.first {
        Player::Creator => say!(case_creator),
        Player::Breaker => say!(case_breaker),
    };
    match kind.board {
        Board::Wrap => say!(least_plot_circle, first),
        _ => say!(least_plot_line, first),
    }
}

fn power_of_ten(power: u32) -> String {
    if power <= LARGEST_POWER_IN_FULL { grouped(10u64.pow(power)) } else { format!("1e{power}") }
}
