//! The least winning n for each k: in short, as a plot, and as a table.

use serde::{Deserialize, Serialize};
use turnwise_core::Rules;
use turnwise_core::cases::{CaseRange, CaseTable, GameKind, Threshold, beck_bound, erdos_selfridge_bound};

use super::cases::grid_title;
use super::variant::{least_lead, least_notes, published};
use crate::catalogue::{grouped, with_decimal_mark};
use crate::in_words::report::{AXIS, Plot, Series, along_axis};
use crate::say;

/// A bound has the colour of the side that it gives the win to. The four kinds of game have the other colours.
const CREATORS_COLOUR: usize = 0;
const BREAKERS_COLOUR: usize = 1;
const COLOURS_OF_KINDS: [usize; 4] = [5, 2, 3, 4];
/// A longer label than 10,000 would not fit beside the axis.
const LARGEST_POWER_IN_FULL: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thresholds {
    /// The sentence that introduces `leasts`, which are for the range's first kind of game.
    pub lead: String,
    pub leasts: Vec<Least>,
    /// Only the standard game has bounds to plot.
    pub plot: Option<Plot>,
    /// A table of every kind of game, with notes, in the Markdown of [`crate::in_words::markdown`].
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Least {
    pub k: usize,
    /// The least winning n, or where it lies.
    pub n: String,
    /// The smallest board that Creator wins, if that is known.
    pub board: Option<Rules>,
}

pub fn thresholds(table: &CaseTable, range: &CaseRange) -> Thresholds {
    let kind = range.kinds().next().expect("every range has a grid");
    let lines: String = rows(table, range).iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    let notes = match published(range.variant) {
        Some(published) => [least_notes(range), say!(least_search_further), published].join("\n\n"),
        None => [say!(least_notes), bounds(range)].join("\n\n"),
    };
    Thresholds {
        lead: least_lead(kind),
        leasts: range.k.clone().map(|k| Least::new(table.threshold(k, kind), kind, k)).collect(),
        plot: range.variant.is_standard().then(|| plot(table, range)),
        text: format!("{lines}\n{notes}"),
    }
}

impl Least {
    fn new(threshold: Threshold, kind: GameKind, k: usize) -> Self {
        let n = match (threshold.exact(), threshold.at_most) {
            (Some(n), _) => n.to_string(),
            (_, Some(most)) => say!(least_from_to, least = threshold.at_least, most),
            _ => say!(least_from, least = threshold.at_least),
        };
        Self { k, n, board: threshold.exact().and_then(|n| kind.case(n, k)) }
    }
}

/// The table of least n: a heading row, and then a row for each k. In the standard game, a cell also gives its ratio to
/// the cell above.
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

/// Writes `n / before` to two decimal places, with a half rounded up.
pub(super) fn ratio(n: usize, before: usize) -> String {
    let hundredths = (100 * n + before / 2) / before;
    with_decimal_mark(&format!("{}.{:02}", hundredths / 100, hundredths % 100))
}

fn in_a_cell(threshold: Threshold) -> String {
    match (threshold.exact(), threshold.at_most) {
        (Some(n), _) => n.to_string(),
        (_, Some(most)) => say!(least_between, least = threshold.at_least, most),
        _ => say!(least_or_more, least = threshold.at_least),
    }
}

fn cell(table: &CaseTable, range: &CaseRange, kind: GameKind, k: usize) -> String {
    let threshold = table.threshold(k, kind);
    let Some(n) = threshold.exact() else { return in_a_cell(threshold) };
    let shows_ratio = kind.variant.is_standard() && k > *range.k.start();
    if shows_ratio && let Some(before) = table.threshold(k - 1, kind).exact() {
        say!(least_with_ratio, n, ratio = ratio(n, before))
    } else {
        n.to_string()
    }
}

/// Explains the plot's dashed bounds, as a Markdown question whose answer is hidden until it is opened.
fn bounds(range: &CaseRange) -> String {
    let bounds_for = |k| {
        let count = erdos_selfridge_bound(k)?;
        Some(say!(least_bounds, count, beck = beck_bound(k), k))
    };
    let each = range.k.clone().filter_map(bounds_for);
    let bounds = each.reduce(|others, last| say!(least_bounds_list, others, last)).unwrap_or_default();
    format!("? {}\n=> {}", say!(least_dashes), say!(least_dashes_answer, bounds))
}

/// k goes across, and n goes up on a scale of powers of ten.
pub fn plot(table: &CaseTable, range: &CaseRange) -> Plot {
    let least_k = *range.k.start();
    let most_k = *range.k.end();
    let top_power = highest_drawn(table, range).ilog10() + 1;
    let across = |k: usize| along_axis((k - least_k) as f64 / (most_k - least_k).max(1) as f64);
    let height = |n: usize| (n as f64).log10() / f64::from(top_power);
    let up = |n: usize| along_axis(height(n));
    let points = |n_for: &dyn Fn(usize) -> Option<usize>| {
        range.k.clone().filter_map(|k| Some([across(k), up(n_for(k)?)])).collect()
    };
    let bound = |name, colour, points| Series { name, colour, is_dashed: true, points };
    let known = |(kind, colour)| {
        let points = points(&|k| table.threshold(k, kind).exact());
        Series { name: grid_title(kind), colour, is_dashed: false, points }
    };

    let beck = range.k.clone().map(|k| (across(k), height(beck_bound(k))));
    let mut series: Vec<_> = range.kinds().zip(COLOURS_OF_KINDS).map(known).collect();
    series.push(bound(say!(least_plot_beck), CREATORS_COLOUR, cut_at_the_top(beck)));
    series.push(bound(say!(least_plot_count), BREAKERS_COLOUR, points(&erdos_selfridge_bound)));
    series.retain(|series| !series.points.is_empty());
    Plot {
        title: say!(least_plot),
        across: range.k.clone().map(|k| (across(k), k.to_string())).collect(),
        up: (0..=top_power).map(|power| (up(10usize.pow(power)), power_of_ten(power))).collect(),
        series,
    }
}

/// The largest n that the plot must fit. Beck's bound soon grows far beyond the rest, so only its start must fit,
/// unless there is nothing else to draw.
fn highest_drawn(table: &CaseTable, range: &CaseRange) -> usize {
    let known =
        range.kinds().flat_map(|kind| range.k.clone().filter_map(move |k| table.threshold(k, kind).exact()));
    match known.chain(range.k.clone().filter_map(erdos_selfridge_bound)).max() {
        Some(highest) => highest.max(beck_bound(*range.k.start())),
        None => beck_bound(*range.k.end()),
    }
}

/// Cuts a rising line off where it leaves the top of the plot, which has a height of 1.
fn cut_at_the_top(line: impl Iterator<Item = (u16, f64)>) -> Vec<[u16; 2]> {
    let mut points = Vec::new();
    let mut last = (0, 0.0);
    for (across, height) in line {
        if height > 1.0 {
            let (last_across, last_height) = last;
            let share = (1.0 - last_height) / (height - last_height);
            points.push([last_across + (share * f64::from(across - last_across)) as u16, AXIS]);
            break;
        }
        points.push([across, along_axis(height)]);
        last = (across, height);
    }
    points
}

fn power_of_ten(power: u32) -> String {
    if power <= LARGEST_POWER_IN_FULL { grouped(10u64.pow(power)) } else { format!("1e{power}") }
}
